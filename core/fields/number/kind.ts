import type { FaultCode } from '../../faults/validation';
import { groupedDigits, parseAmount, parseNumber, plainDigits } from '../../numbers';
import { refuse, type Kind, type Reader } from '../kind';

const readNumber: Reader = (raw, reading) => {
  // In money, and where only whole numbers fit, 1.000 is as likely a thousand as one.
  const { schema, currency } = reading.field;
  const isWhole = schema.type === 'integer';
  const parse = isWhole || currency || schema['x-amount'] ? parseAmount : parseNumber;
  const value = typeof raw === 'string' ? parse(raw) : raw;
  if (typeof raw === 'string' && typeof value === 'string') {
    return refuse(reading, value as FaultCode);
  }
  if (typeof value !== 'number') return refuse(reading, 'number');
  if (!isWhole) return value;
  if (!Number.isInteger(value)) return refuse(reading, 'integer');
  return Number.isSafeInteger(value) ? value : refuse(reading, 'tooManyDigits');
};

export const numberKind: Kind = {
  column: ({ kind }) => (kind === 'integer' ? 'integer' : 'real'),
  isOrdered: true,
  read: readNumber,
  csv: (value, { labelOf }) => labelOf(value),
};

/** Of a currency that does not say. */
const USUAL_DIGITS = 2;

export const digitsOf = (declared: unknown) => Number(declared ?? USUAL_DIGITS);

/** Counted in the number's own digits, where 143.48 has two, and never by binary arithmetic. */
export const decimalsOf = (amount: number) => plainDigits(amount).split('.')[1]?.length ?? 0;

/** With at least the currency's decimals. None is ever rounded away. */
export function paddedAmount(amount: number, digits: number): string {
  const [whole = '', fraction = ''] = groupedDigits(amount).split('.');
  return digits > 0 || fraction ? `${whole}.${fraction.padEnd(digits, '0')}` : whole;
}
