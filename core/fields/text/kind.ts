import { refuse, type Kind, type Reader } from '../kind';

// PostgreSQL cannot hold NUL, and half of a surrogate pair has no UTF-8 form.
const isStorable = (text: string) => !text.includes('\0') && !/\p{Surrogate}/u.test(text);

const readText: Reader = (raw, reading) => {
  if (typeof raw !== 'string') return refuse(reading, 'text');
  return isStorable(raw) ? raw : refuse(reading, 'characters');
};

export const textKind: Kind = {
  column: () => 'text',
  read: readText,
  csv: (value, { labelOf }) => labelOf(value),
};
