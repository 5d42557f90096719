import { useEntity } from '../../../src/crud/entity';
import type { CellProps, View } from '../../../src/crud/inputs/InputProps';
import { useNamedOptions, useTarget } from '../../../src/crud/useOptions';
import { findField } from '../../fields';
import { asText } from '../../values';
import { TextInput } from '../text/view';
import { digitsOf, paddedAmount } from './kind';

function MoneyCell({ field, value, record }: CellProps) {
  const { fields } = useEntity().resource;
  const code = record?.[field.currency ?? ''];
  const { options } = useNamedOptions(useTarget(findField(fields, field.currency ?? '')), code);
  const currency = options.find((option) => option.value === code);
  if (typeof value !== 'number') return asText(value);
  const amount = paddedAmount(value, currency ? digitsOf(currency.digits) : 0);
  return `${amount} ${asText(code)}`.trim();
}

export const moneyView: View = { Input: TextInput, Cell: MoneyCell };
