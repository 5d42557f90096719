import { CHANGED, HIDDEN } from '../../../core/audit/wire';
import { bulkFault } from '../../../core/faults/bulk';
import { FaultError, type Faults } from '../../../core/faults/fault';
import type { Field } from '../../../core/fields';
import { readCell } from '../../../core/fields/cells';
import type { CsvRow } from '../../../core/files/readCsv';
import { KINDS } from '../../../core/input';
import { plainDigits } from '../../../core/numbers';
import type { Resource } from '../../../core/resource';
import { hideSecrets, keepSecrets, secretsIn } from '../../../core/secrets';
import { fieldKeeper } from '../../../core/sheets/fieldKeeper';
import {
  asText,
  fold,
  isBlank,
  isObject,
  sameValue,
  valueAt,
  type Values,
} from '../../../core/values';
import type { ColumnReader } from './cellReaders';

// What one row of a file asks for: all that it gives a new record, or what differs from a stored one.

const isMask = (text: string) => text === HIDDEN || text === CHANGED || /^[•●*]{4,}$/.test(text);

function setAt(values: Values, path: string, value: unknown): void {
  const steps = path.split('.');
  const name = steps.pop() ?? '';
  steps.reduce((outer, step) => (outer[step] ??= {}) as Values, values)[name] = value;
}

const rawText = (value: unknown) =>
  typeof value === 'number' ? plainDigits(value) : asText(value);

/** The value as the console's export writes it, whose JSON has no secrets and nothing undeclared. */
function exportedText({ field, options }: ColumnReader, kept: unknown): string {
  if (isBlank(kept) || kept === field.blank) return '';
  const words = { labelOf: (value: unknown) => options?.nameOf(value) ?? value, yesOrNo: asText };
  return rawText(KINDS[field.kind].csv(kept, words, field));
}

/** A list's null may mean "all", which a blank cell must never give. */
function valueOf(text: string, column: ColumnReader, stored: unknown): unknown {
  const { field, spellings } = column;
  const says = (meaning?: string) =>
    meaning !== undefined && spellings(meaning).some((each) => fold(each) === fold(text.trim()));
  if (says(field.meanings?.absent))
    return Array.isArray(stored) && !stored[0] && says(field.meanings?.empty) ? stored : null;
  if (says(field.meanings?.empty)) return [];
  if (text.trim()) return readCell(text, { ...column, stored });
  return field.meanings && !isBlank(stored) ? [] : null;
}

/**
 * What differs from the stored value, or undefined. A section's cell has all its declared parts, so
 * one that it lacks is cleared. Its secrets stay, and so does what no schema names.
 */
function differenceOf(field: Field | undefined, value: unknown, stored: unknown): unknown {
  if (field?.secret && (isBlank(value) || value === HIDDEN)) return undefined;
  if (field?.kind !== 'section' || !isObject(stored) || !(value === null || isObject(value))) {
    const isEmpty = (each: unknown) =>
      isBlank(each) ||
      each === field?.blank ||
      (field?.item && !field.meanings && sameValue(each, []));
    return sameValue(value, stored) || (isEmpty(value) && isEmpty(stored)) ? undefined : value;
  }
  const given = { ...Object.fromEntries(field.children.map(({ name }) => [name, null])), ...value };
  const changed = Object.entries(given).flatMap(([name, part]) => {
    const child = field.children.find((each) => each.name === name);
    const difference = child?.readOnly ? undefined : differenceOf(child, part, stored[name]);
    return difference === undefined ? [] : [[name, difference] as const];
  });
  return changed[0] && Object.fromEntries(changed);
}

/** Gives what reads a row's cells. `reveals` is whether the actor may know the stored secrets. */
export function rowReader({ fields }: Resource, columns: ColumnReader[], reveals: boolean) {
  const keep = fieldKeeper(fields);
  // An amount may carry the sign of the currency that its own row gives.
  const ordered = columns.toSorted(
    (a, b) => Number(!!a.field.currency) - Number(!!b.field.currency),
  );

  function changeIn(column: ColumnReader, text: string, views: Views): unknown {
    const { field } = column;
    const { name, path, secret } = field;
    const [stored, hidden] = [valueAt(views.stored, path), valueAt(views.hidden, path)];
    // Nobody without `reveal` gets as far as a comparison with a secret.
    if (secret && !reveals) throw new FaultError(bulkFault('bulk.secret'));
    const known = reveals ? stored : hidden;
    const isAsStored =
      text === rawText(known) ||
      text === rawText(hidden) ||
      (!secret && text === exportedText(column, valueAt(views.kept, path)));
    if (isAsStored) return undefined;
    const given = { [name]: valueOf(text, column, known) };
    if (!reveals && [...secretsIn(fields, given).values()].some((each) => each !== HIDDEN))
      throw new FaultError(bulkFault('bulk.secret'));
    // An export cuts the secrets out of JSON, and that must not clear them.
    const whole = keepSecrets(fields, given, { [name]: known }, false);
    if (secretsIn(fields, whole).size < secretsIn(fields, { [name]: known }).size)
      throw new FaultError(bulkFault('import.losesSecret', { field: field.label }));
    return differenceOf(field, whole[name], known);
  }

  return ({ cells, numbers }: CsvRow, stored?: Values) => {
    const [input, faults]: [Values, Faults] = [{}, {}];
    const views = stored && { stored, hidden: hideSecrets(fields, stored), kept: keep(stored) };
    for (const column of ordered) {
      const { field } = column;
      const text = cells[column.heading] ?? '';
      const isSealed = field.secret || field.writeOnly;
      const isEmpty = text.trim() === '';
      if (isSealed ? isEmpty || isMask(text.trim()) : isEmpty && !stored) continue;
      const code = field.currency;
      const currency = code ? asText(input[code] ?? stored?.[code]) : undefined;
      const reading = { ...column, currency, number: numbers?.[column.heading] };
      try {
        const value = views ? changeIn(reading, text, views) : valueOf(text, reading, undefined);
        if (value !== undefined) setAt(input, field.path, value);
      } catch (error) {
        if (!(error instanceof FaultError)) throw error;
        faults[field.path] = error.fault;
      }
    }
    return { input, faults };
  };
}

/** A stored record: whole, as the API masks it, and as an export cuts it. */
type Views = Record<'stored' | 'hidden' | 'kept', Values>;
