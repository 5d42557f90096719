import { refuse, type Kind } from '../kind';

// PostgreSQL cannot hold NUL, and half of a surrogate pair has no UTF-8 form.
export const isStorable = (text: string) => !text.includes('\0') && !/\p{Surrogate}/u.test(text);

export const textKind: Kind = {
  column: () => 'text',
  read(raw, reading) {
    if (typeof raw !== 'string') return refuse(reading, 'text');
    return isStorable(raw) ? raw : refuse(reading, 'characters');
  },
  csv: (value, { labelOf }) => labelOf(value),
};
