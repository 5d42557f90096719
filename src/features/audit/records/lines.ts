import { fieldChanges, type FieldChange } from '../../../../core/audit/diff';
import { allFields, findField, humanize, type Field } from '../../../../core/fields';
import { amountLabel } from '../../../../domain/limits/amounts';
import type { Resource } from '../../../../core/resource';
import { asList, isObject } from '../../../../core/values';
import { inOwnWords } from '../../../i18n/language';
import type { Item } from './item';

export interface Line extends FieldChange {
  label: string;
  /** Unless the value lies inside JSON, or describes an event. */
  field?: Field;
  isAmount: boolean;
  /** It is a JSON value or a part of one, where null, [] and {} all differ. */
  isJson: boolean;
}

type Label = (field: Field) => string;

const WITH_AMOUNTS = ['limits', 'limits-templates'];
const AMOUNT = /^(?:(.+)\.)?settings\.([^.]+\.[^.]+)(?:\.value)?$/;
const CHIP_POSITION = /(^|\.)settings\.[^.]+\.\d+\.position$/;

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

/** What differs in an item, in the order of the resource's fields and under their labels. */
export function linesOf({ before, after }: Item, resource: Resource | undefined, label: Label) {
  const fields = resource?.fields ?? [];
  const hasAmounts = WITH_AMOUNTS.includes(resource?.name ?? '');
  const rank = ({ path }: FieldChange) =>
    fields.findIndex(({ name }) => name === path.split('.')[0]);

  return fieldChanges(fields, before, after)
    .map((change) => ({ ...change, isJson: isInJson(change.path, fields) }))
    .filter(
      (line) => (line.isJson && before && after) || !isEmpty(line.before) || !isEmpty(line.after),
    )
    .filter(({ path }) => !(hasAmounts && CHIP_POSITION.test(path)))
    .sort((a, b) => rank(a) - rank(b))
    .map((change): Line => {
      const [, row, amount] = (hasAmounts && AMOUNT.exec(change.path)) || [];
      if (amount) {
        const prefix = row ? `${labelOf(row, fields, label)} › ` : '';
        return { ...change, label: prefix + inOwnWords(amountLabel(amount)), isAmount: true };
      }
      const field = findField(fields, change.path);
      return { ...change, field, label: labelOf(change.path, fields, label), isAmount: false };
    });
}
