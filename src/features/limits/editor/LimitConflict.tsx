import { plainDigits } from '../../../../core/numbers';
import { isObject, sameValue } from '../../../../core/values';
import { amountLabel } from '../../../../domain/limits/amounts';
import { ConflictDialog } from '../../../crud/form/conflict/ConflictDialog';
import type { Conflict } from '../../../crud/form/conflict/useConflict';
import { inOwnWords } from '../../../i18n/language';
import type { LimitForm } from './useLimitForm';

/** Names what the steps lead to inside a limit's settings, as the editor does. */
export const settingLabel = (steps: string[]) =>
  steps.length > 0 ? inOwnWords(amountLabel(steps.join('.'))) : undefined;

/** A list of chips by its amounts. Undefined for anything else. */
export function chipsText(value: unknown): string | undefined {
  if (!Array.isArray(value)) return undefined;
  const amounts = value.map((chip: unknown) => isObject(chip) && chip.value);
  return amounts.every((amount) => typeof amount === 'number')
    ? amounts.map((amount) => plainDigits(amount)).join(', ')
    : undefined;
}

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
