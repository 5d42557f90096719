import { useTranslate } from 'react-admin';
import { humanize } from '../../../core/fields';
import { subjectName } from '../../crud/preview/ItemList';

/** Actions and resources in words. One that a later release no longer knows still reads well. */
export function useNames() {
  const translate = useTranslate();
  return {
    action: (action: string) => translate(`audit.actions.${action}`, { _: humanize(action) }),
    resource: subjectName,
  };
}
