import { useTranslate } from 'react-admin';
import { humanize } from '../../../core/fields';
import { subjectsOf } from '../../../domain/auditSubjects';
import { catalog } from '../../../resources/catalog';
import { inOwnWords } from '../../i18n/language';

const SUBJECTS = subjectsOf(catalog);

const ALL_ACTIONS = catalog.resources.flatMap(({ actions }) => actions);

/** The audit names no resource in an action, so a name that has several labels gets none. */
const DECLARED_ACTIONS = new Map(
  ALL_ACTIONS.filter(({ name, label }) =>
    ALL_ACTIONS.every((other) => other.name !== name || other.label === label),
  ).map(({ name, label }) => [`action-${name}`, label]),
);

/** Actions and resources in words. One that a later release no longer knows still reads well. */
export function useNames() {
  const translate = useTranslate();
  return {
    action: (action: string) =>
      translate(`preview.actions.${action}`, {
        _: DECLARED_ACTIONS.get(action) ?? humanize(action.replace(/^action-/, '')),
      }),
    resource: (name: string) => inOwnWords(SUBJECTS.get(name)?.label ?? humanize(name)),
  };
}
