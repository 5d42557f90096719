import { useTranslate } from 'react-admin';
import { asText, isObject, type Values } from '../../../core/values';
import { ConflictDialog } from '../../crud/form/conflict/ConflictDialog';
import type { Conflict } from '../../crud/form/conflict/useConflict';
import { rowsOf } from '../limits/editor/queries';
import { chipsText, settingLabel } from '../limits/editor/settings/conflictWording';
import type { TemplateRows } from './useTemplateRows';

/** A row is known by its table and currency, wherever it stands in the list. */
const byPlace = (template: Values): Values =>
  Object.fromEntries(
    (rowsOf(template) ?? []).map((row) => [`${asText(row.tableId)} ${asText(row.currency)}`, row]),
  );

/** Merges someone else's save into the template editor, row by row and amount by amount. */
export function TemplateConflict(props: { conflict: Conflict; template: TemplateRows }) {
  const { conflict, template } = props;
  const translate = useTranslate();
  const { record, latest } = conflict;
  if (!record || !latest) return null;
  const original = byPlace(record);

  function labelOf([place = '', , ...inSettings]: string[]) {
    const row = `${translate('limitFields.table')} ${place}`;
    return [row, settingLabel(inSettings)].filter(Boolean).join(' › ');
  }
  function textOf([place = '', ...inRow]: string[], value: unknown) {
    if (inRow.length > 0) return chipsText(value);
    if (value === undefined) return translate('limitsTemplates.noRow');
    return translate(value === original[place] ? 'limitsTemplates.row' : 'limitsTemplates.newRow');
  }
  return (
    <ConflictDialog
      conflict={conflict}
      sides={{ original, theirs: byPlace(latest), mine: byPlace({ limits: template.toWire() }) }}
      rules={{ byPlace: true }}
      wording={{ labelOf, textOf }}
      onMerged={(merged) => template.restart(Object.values(merged).filter(isObject))}
    />
  );
}
