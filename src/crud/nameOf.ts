import type { Resource } from '../../core/resource';
import { asText, type Values } from '../../core/values';

/** A record as selects name it. */
export const nameOf = ({ select: { label, hint } }: Resource, record: Values): string =>
  [label, hint]
    .map((field) => asText(field && record[field.name]))
    .filter(Boolean)
    .join(' · ');
