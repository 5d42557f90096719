import { amountLabel } from '../../../../../domain/limits/amounts';
import { plainDigits } from '../../../../../core/numbers';
import { isObject } from '../../../../../core/values';
import { inOwnWords } from '../../../../i18n/language';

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
