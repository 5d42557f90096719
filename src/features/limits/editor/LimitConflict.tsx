import { sameValue } from '../../../../core/values';
import { ConflictDialog } from '../../../crud/form/conflict/ConflictDialog';
import type { Conflict } from '../../../crud/form/conflict/useConflict';
import { chipsText, settingLabel } from './settings/conflictWording';
import type { LimitForm } from './useLimitForm';

/** Merges someone else's save into the limit editor, amount by amount. */
export function LimitConflict({ conflict, form }: { conflict: Conflict; form: LimitForm }) {
  const { record, latest } = conflict;
  if (!record || !latest) return null;
  const hasOwnAmounts = !sameValue(form.body.settings, record.settings);
  return (
    <ConflictDialog
      conflict={conflict}
      sides={{ original: record, theirs: latest, mine: form.body }}
      // A template that they chose would replace the amounts typed here.
      rules={{ byPlace: true, reliedOn: ([name]) => hasOwnAmounts && name === 'templateId' }}
      wording={{
        labelOf: ([, ...inSettings]) => settingLabel(inSettings),
        textOf: (_, value) => chipsText(value),
      }}
      onMerged={(merged) => form.restart(latest, merged)}
    />
  );
}
