import { isCheckbox } from '../../fields';
import { refuse, type Kind } from '../kind';

export const BOOLEANS = new Map<unknown, boolean>([
  ...[true, 1, 'true', '1'].map((raw) => [raw, true] as const),
  ...[false, 0, 'false', '0'].map((raw) => [raw, false] as const),
]);

export const booleanKind: Kind = {
  column: () => 'boolean',
  read: (raw, reading) => BOOLEANS.get(raw) ?? refuse(reading, 'boolean'),
  csv: (value, { yesOrNo }) => yesOrNo(value),
};

export const choiceKind: Kind = {
  column({ schema }) {
    if (schema.enum?.every(Number.isInteger)) return 'integer';
    return typeof schema.enum?.[0] === 'number' ? 'real' : 'text';
  },
  read: (raw, { field }) =>
    isCheckbox(field) && BOOLEANS.has(raw)
      ? Number(BOOLEANS.get(raw))
      : (field.schema.enum?.find((value) => String(value) === raw) ?? raw),
  csv: (value, { labelOf, yesOrNo }, field) => (isCheckbox(field) ? yesOrNo : labelOf)(value),
};
