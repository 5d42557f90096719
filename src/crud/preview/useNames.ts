import { useTranslate } from 'react-admin';
import { humanize } from '../../../core/fields';
import { subjectsOf } from '../../../domain/auditSubjects';
import { catalog } from '../../../resources/catalog';
import { inOwnWords } from '../../i18n/language';

const SUBJECTS = subjectsOf(catalog);

/** Actions and resources in words. One that a later release no longer knows still reads well. */
export function useNames() {
  const translate = useTranslate();
  return {
    action: (action: string) => translate(`preview.actions.${action}`, { _: humanize(action) }),
    resource: (name: string) => inOwnWords(SUBJECTS.get(name)?.label ?? humanize(name)),
  };
}
