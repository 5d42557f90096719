import type { FaultCode } from '../../faults/validation';
import { parseAmount, parseNumber } from '../../numbers';
import { refuse, type Kind, type Reader } from '../kind';

const readNumber: Reader = (raw, reading) => {
  // Where only whole numbers fit, 1.000 is as likely a thousand as one.
  const isWhole = reading.field.schema.type === 'integer';
  const value = typeof raw === 'string' ? (isWhole ? parseAmount : parseNumber)(raw) : raw;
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
