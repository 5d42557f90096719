import { fieldChanges, type FieldChange } from '../../../core/audit/diff';
import type { AuditEntry } from '../../../core/audit/wire';
import { isFault } from '../../../core/faults/fault';
import { allFields, findField, humanize, type Field } from '../../../core/fields';
import { groupedDigits } from '../../../core/numbers';
import type { Resource } from '../../../core/resource';
import { asList, isObject, type Values } from '../../../core/values';
import { DETAIL_LABELS, READ_LIKE, READINGS } from '../../../domain/auditSubjects';
import { catalog } from '../../../resources/catalog';
import { inOwnWords } from '../../i18n/language';

/** An item, or an entry that stands for its one item. */
export type Item = Pick<AuditEntry, 'resource' | 'key' | 'before' | 'after'>;

export const resourceOf = ({ resource }: Item) =>
  catalog.resources.find(({ name }) => name === resource);

/** The details of a command or an event also lie in `after`, but have no id. */
export function recordOf({ before, after }: Item) {
  const values = after ?? before;
  return values && 'id' in values ? values : undefined;
}

export const isUnconfirmed = (item: Item) => !recordOf(item) && item.after?.confirmed === false;

export interface Line extends FieldChange {
  label: string;
  /** Unless the value lies inside JSON, or describes an event. */
  field?: Field;
  /** Writes a number that is more than its digits. */
  format?: (value: number) => string;
  /** It is a JSON value or a part of one, where null, [] and {} all differ. */
  isJson: boolean;
}

type Label = (field: Field) => string;

const isEmpty = (value: unknown) =>
  (isObject(value) ? Object.keys(value) : asList(value)).length === 0;

const isInJson = (path: string, fields: readonly Field[]) =>
  allFields(fields).some(
    (field) => field.kind === 'json' && `${path}.`.startsWith(`${field.path}.`),
  );

/** Such as "Skins 2 › Table". The keys inside JSON keep their spelling. */
function labelOf(path: string, fields: readonly Field[], label: Label): string {
  const names = path.split('.');
  const parts = names.map((name, index) => {
    if (index > 0 && /^\d+$/.test(name)) {
      const parent = findField(fields, names.slice(0, index).join('.'));
      if (parent?.kind === 'rows' && parent.name === names[index - 1])
        return ` ${Number(name) + 1}`;
      return ` › ${name}`;
    }
    const field = findField(fields, names.slice(0, index + 1).join('.'));
    if (index === 0) return field ? label(field) : humanize(name);
    return ` › ${field ? label(field) : name}`;
  });
  return parts.join('');
}

export function fieldOf(resource: Resource | undefined, path: string): Field | undefined {
  const like = READ_LIKE[resource ? `${resource.name}.${path}` : path];
  return like
    ? findField(catalog.get(like[0]).fields, like[1])
    : findField(resource?.fields ?? [], path);
}

/** A command's error comes with its faults, so that it can be read in any language. */
function worded(details: Values | null) {
  if (!Array.isArray(details?.errorFaults)) return details;
  const causes = details.errorFaults.filter(isFault).map((fault) => inOwnWords(fault));
  return { ...details, error: causes.join('; '), errorFaults: undefined };
}

/** What differs in an item, in the order of the resource's fields and under their labels. */
export function linesOf({ before, after }: Item, resource: Resource | undefined, label: Label) {
  const fields = resource?.fields ?? [];
  const { amountAt, hidden, numberNames } = READINGS[resource?.name ?? ''] ?? {};
  const rank = ({ path }: FieldChange) =>
    fields.findIndex(({ name }) => name === path.split('.')[0]);

  return fieldChanges(fields, before, resource ? after : worded(after))
    .map((change) => ({ ...change, isJson: isInJson(change.path, fields) }))
    .filter(
      (line) => (line.isJson && before && after) || !isEmpty(line.before) || !isEmpty(line.after),
    )
    .filter(({ path }) => !hidden?.test(path))
    .sort((a, b) => rank(a) - rank(b))
    .map((change): Line => {
      const { path } = change;
      const amount = amountAt?.(path);
      if (amount) {
        const prefix = amount.row ? `${labelOf(amount.row, fields, label)} › ` : '';
        return { ...change, label: prefix + inOwnWords(amount.label), format: groupedDigits };
      }
      const [field, format] = [fieldOf(resource, path), numberNames?.[path]];
      const own = resource ? undefined : inOwnWords(DETAIL_LABELS[path] ?? humanize(path));
      return { ...change, field, format, label: own ?? labelOf(path, fields, label) };
    });
}
