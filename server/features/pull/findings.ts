import type { Field } from '../../../core/fields';
import type { Resource } from '../../../core/resource';
import type { Values } from '../../../core/values';

/** In the order of the report. Only `left` makes a pull incomplete. */
export const KINDS = {
  left: 'Left behind',
  changedHere: 'Changed here since the last pull, and overwritten',
  removed: 'Removed, since the source no longer has it',
  kept: 'Brought as it is, although Pitboss would refuse it',
  converted: 'Brought in another form',
  onlyHere: 'Only here',
  note: 'Notes',
};

/** One difference between the source and what is here. It never holds a secret. */
export interface Finding {
  kind: keyof typeof KINDS;
  field?: string;
  text: string;
  /** It keeps the whole record out. */
  refuses?: true;
}

export interface Found extends Finding {
  /** What the source knows the record by. Without it, this is about the whole list. */
  source?: string;
}

export const finding = (kind: Finding['kind'], text: string, field?: string): Finding => ({
  kind,
  field,
  text,
});

export const notBrought = (why: string, field?: string): Finding => ({
  ...finding('left', `Not brought: ${why}`, field),
  refuses: true,
});

const MOST_QUOTED = 80;

/** Someone else's text goes to a terminal, so its control characters are spelled out. */
export const inert = (text: string) =>
  text.replace(
    /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu,
    (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`,
  );

export function quoted(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text;
}

export const namingFields = ({ unique, select: { label }, key }: Resource) =>
  unique[0] && label === key ? unique : [label.from ? key : label];

/** Such as `name "Fjord Bet"`. A secret is named without its value. */
export const valuesOf = (fields: Field[], record: Values) =>
  fields.map(({ name, secret }) => (secret ? name : `${name} ${quoted(record[name])}`)).join(', ');

export const nameOf = (resource: Resource, record: Values) =>
  valuesOf(namingFields(resource), record);
