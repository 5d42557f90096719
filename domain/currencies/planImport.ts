import { isFault, sentences, type Fault } from '../../core/faults/fault';
import { choicesOf, findField } from '../../core/fields';
import { finderOf, tidyKey } from '../../core/keys';
import { defaultsOf } from '../../core/record';
import type { Resource } from '../../core/resource';
import { mapInSteps, type Steps } from '../../core/steps';
import { checkSubmission, type Validator } from '../../core/validate';
import { asText, caseless, fold, pick, sameValue, type Values } from '../../core/values';
import { contentFault } from '../faults';
import { EURO, UpdateType } from './currency';
import type { Entry } from './entry';
import { lastUpdateOf, outdatedNote } from './rateDates';
import { deriveRates, isMultiplier } from './rates';

export const OUTCOMES = ['rejected', 'changed', 'new', 'skipped', 'unchanged'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What an import does with one currency. */
export interface ImportRow {
  /** Missing for a multiplier that only follows its base. */
  line?: number;
  code: string;
  outcome: Outcome;
  note?: Fault;
  before?: Values;
  /** The whole record, unless the entry is skipped or rejected. */
  after?: Values;
  /** The Last Update that the file gives it. */
  updated?: string;
}

/** The list that a file goes into. */
export interface ImportTarget {
  resource: Resource;
  validate: Validator;
  stored: Values[];
  /** Another back end sets Last Update by itself. */
  ignoresDates?: boolean;
}

/** Its rows are in an order in which they can be written one by one. */
export type ImportPlanner = (target: ImportTarget, entries: Entry[]) => Steps<ImportRow[]>;

/** An entry as the list's form would send it, or the reason to skip it. */
type InputOf = (entry: Entry, before: Values | undefined) => Values | Fault;

export const isWritten = ({ outcome }: ImportRow) => outcome === 'new' || outcome === 'changed';

const writableFields = ({ fields }: Resource) => fields.filter(({ readOnly }) => !readOnly);

/** The part of a record that a write sends. */
export function writableValues(resource: Resource, record: Values = {}) {
  const names = writableFields(resource).map(({ name }) => name);
  return pick(record, names);
}

export const changedFields = (resource: Resource, before: Values = {}, after: Values = {}) =>
  writableFields(resource).filter(({ name }) => !sameValue(before[name], after[name]));

function outcomeOf(resource: Resource, before: Values | undefined, after: Values): Outcome {
  if (!before) return 'new';
  return changedFields(resource, before, after).length > 0 ? 'changed' : 'unchanged';
}

const ENGLISH_NAMES = new Intl.DisplayNames('en', { type: 'currency' });

/** For a new currency that comes without a name. */
const usualName = (code: string) => (/^[A-Z]{3}$/.test(code) && ENGLISH_NAMES.of(code)) || code;

/** One row for each entry, checked as the form would check it. Codes match without case. */
function planEntries(target: ImportTarget, entries: Entry[], inputOf: InputOf): Steps<ImportRow[]> {
  const { resource, validate, stored } = target;
  const key = resource.key.name;
  const known = finderOf(stored, (record) => asText(record[key]));
  const firsts = new Map<string, Entry>();

  return mapInSteps(entries, (entry): ImportRow => {
    const { line, values, fault, skip } = entry;
    const before = known(values.code ?? '');
    const code = asText(before?.[key] ?? tidyKey(values.code ?? ''));
    const left = (outcome: Outcome, note: Fault) => ({ line, code, before, outcome, note });
    if (fault) return left('rejected', fault);
    if (skip ?? !values.code) return left('skipped', skip ?? contentFault('rates.noCode'));

    const first = firsts.get(caseless(code));
    if (first) {
      return sameValue({ ...first.values, code }, { ...values, code })
        ? left('skipped', contentFault('rates.repeated', { line: first.line }))
        : left('rejected', contentFault('rates.contradicted', { line: first.line, code }));
    }
    firsts.set(caseless(code), entry);

    const input = inputOf({ ...entry, values: { ...values, code } }, before);
    if (isFault(input)) return left('skipped', input);
    const { record: after, problems } = checkSubmission(resource, validate, {
      input,
      encoding: 'text',
      base: before ?? defaultsOf(resource.fields),
      creating: !before,
      inForm: false,
    });
    const [problem] = Object.values(problems);
    if (problem) return left('rejected', problem);
    return { line, code, before, after, outcome: outcomeOf(resource, before, after) };
  });
}

/** A file may say `Crypto` as well as 2, or 2.0. */
function choiceIn({ fields }: Resource, name: string, text: string | undefined) {
  const field = findField(fields, name);
  if (!field || !text) return text;
  const named = choicesOf(field).find(
    ({ value, label }) => fold(label) === fold(text) || value === Number(text),
  );
  return named ? String(named.value) : text;
}

function inputReader(resource: Resource, codes: string[]): InputOf {
  const spelled = finderOf(codes, String);
  return ({ values, asOf }, before) => {
    const { code = '', name, digits, toEUR, parentCode, parentMultiplier, ...rest } = values;
    const outdated = asOf && code !== EURO && outdatedNote(asOf, before);
    if (outdated) return outdated;
    const fullName = name ?? (before ? undefined : usualName(code));
    const described = { code, fullName, fractionDigits: digits };
    if (!toEUR && !parentMultiplier) return before ? described : contentFault('rates.needed');

    const multiplier = String(UpdateType.Multiplier);
    const updateType =
      choiceIn(resource, 'updateType', rest.updateType) ??
      (parentCode && parentMultiplier ? multiplier : undefined);
    return {
      ...described,
      type: choiceIn(resource, 'type', rest.type),
      updateType,
      // A new multiplier's rate is worked out once its base is known.
      toEUR: toEUR ?? (updateType === multiplier && !before ? '1' : undefined),
      parentCode: parentCode && (spelled(parentCode) ?? parentCode),
      parentMultiplier,
    };
  };
}

/** Gives each multiplier its rate, and adds those outside the file that follow a changed base. */
function* withMultipliers(
  { resource, stored }: ImportTarget,
  rows: ImportRow[],
): Steps<ImportRow[]> {
  const planned = new Map(rows.flatMap((row) => (row.after ? [[row.code, row]] : [])));
  const followers = stored
    .filter((record) => isMultiplier(record) && !planned.has(asText(record.code)))
    .map((before): ImportRow => {
      return { code: asText(before.code), outcome: 'unchanged', before, after: before };
    });
  const list = new Map<unknown, Values>(stored.map((record) => [record.code, record]));
  for (const { code, after } of rows) if (after) list.set(code, after);
  yield 0;
  const [old, now] = [deriveRates(stored), deriveRates([...list.values()])];
  yield 0;

  function derived(row: ImportRow): ImportRow {
    const { line, code, before, after } = row;
    if (!after || !isMultiplier(after)) return row;
    // What another back end already holds stays as it is, unless the file moves it.
    const fault = now.faults.get(code);
    if (fault && !sameValue(fault, old.faults.get(code))) {
      return { line, code, outcome: 'rejected', note: fault };
    }
    const rate = now.rates.get(code);
    const settled = { ...after, toEUR: rate === old.rates.get(code) ? before?.toEUR : rate };
    const isOverruled = before && after.toEUR !== before.toEUR && after.toEUR !== rate;
    const base = asText(after.parentCode);
    const note = contentFault(isOverruled ? 'rates.overruled' : 'rates.follows', { code: base });
    return { ...row, note, after: settled, outcome: outcomeOf(resource, before, settled) };
  }

  const order = new Map([...now.rates.keys()].map((code, index) => [code, index]));
  const rank = ({ code, after }: ImportRow) =>
    after && isMultiplier(after) ? (order.get(code) ?? 0) : -1;
  return [
    ...(yield* mapInSteps(rows, derived)),
    ...(yield* mapInSteps(followers, derived)).filter(({ outcome }) => outcome !== 'unchanged'),
  ].sort((a, b) => rank(a) - rank(b));
}

/** A later date also confirms a rate that stays, so that no file from in between replaces it. */
function dated(row: ImportRow, asOf?: string): ImportRow {
  const { code, before, after } = row;
  if (!asOf || !after || code === EURO || isMultiplier(after)) return row;
  const updated = lastUpdateOf(asOf, after.toEUR !== before?.toEUR, before);
  return updated ? { ...row, updated, outcome: before ? 'changed' : 'new' } : row;
}

/** An entry without a rate only updates the name and digits of a known currency. */
export const planRatesImport: ImportPlanner = function* (target, entries) {
  const records = [...entries.map(({ values }) => values).toReversed(), ...target.stored];
  const codes = records.map(({ code }) => asText(code));
  const inputOf = inputReader(target.resource, codes);
  yield 0;
  const undated = yield* planEntries(target, entries, inputOf);
  const rows = yield* mapInSteps(undated, (planned, index) => {
    const { unread, asOf } = entries[index] ?? {};
    const row = target.ignoresDates ? planned : dated(planned, asOf);
    if (!unread || row.outcome === 'rejected') return row;
    const note = contentFault('rates.unread', { name: unread });
    return { ...row, note: sentences(row.note ? [row.note, note] : [note]) };
  });
  return yield* withMultipliers(target, rows);
};

/** This list has no rates, so a code is all that a new entry needs. */
export const planAggregatorImport: ImportPlanner = (target, entries) =>
  planEntries(target, entries, ({ values }, before) => {
    const { code = '', name = before ? undefined : usualName(code), baseSymbol, number } = values;
    return { symbol: code, name, baseSymbol, number, units: values.digits };
  });
