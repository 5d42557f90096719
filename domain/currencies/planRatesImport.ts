import { sentences } from '../../core/faults/fault';
import { choicesOf, findField } from '../../core/fields';
import { finderOf } from '../../core/keys';
import type { Resource } from '../../core/resource';
import { asText, fold, sameValue, type Values } from '../../core/values';
import { contentFault } from '../faults';
import { EURO, UpdateType } from './currency';
import { lastUpdateOf, outdatedNote } from './entry';
import {
  outcomeOf,
  planEntries,
  usualName,
  type ImportPlanner,
  type ImportRow,
  type ImportTarget,
  type InputOf,
} from './importRows';
import { deriveRates, isMultiplier } from './rates';

/** A file may say `Crypto` as well as 2, or 2.0. */
function choiceIn({ fields }: Resource, name: string, text: string | undefined) {
  const field = findField(fields, name);
  const named =
    field &&
    text &&
    choicesOf(field).find(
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
function withMultipliers({ resource, stored }: ImportTarget, rows: ImportRow[]): ImportRow[] {
  const planned = new Map(rows.flatMap((row) => (row.after ? [[row.code, row]] : [])));
  const followers = stored
    .filter((record) => isMultiplier(record) && !planned.has(asText(record.code)))
    .map((before): ImportRow => {
      return { code: asText(before.code), outcome: 'unchanged', before, after: before };
    });
  const list = new Map<unknown, Values>(stored.map((record) => [record.code, record]));
  for (const { code, after } of rows) if (after) list.set(code, after);
  const [old, now] = [deriveRates(stored), deriveRates([...list.values()])];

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
    const note = contentFault(isOverruled ? 'rates.overruled' : 'rates.follows', {
      code: asText(after.parentCode),
    });
    return { ...row, note, after: settled, outcome: outcomeOf(resource, before, settled) };
  }

  const order = new Map([...now.rates.keys()].map((code, index) => [code, index]));
  const rank = ({ code, after }: ImportRow) =>
    after && isMultiplier(after) ? (order.get(code) ?? 0) : -1;
  return [
    ...rows.map(derived),
    ...followers.map(derived).filter(({ outcome }) => outcome !== 'unchanged'),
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
export const planRatesImport: ImportPlanner = (target, entries) => {
  const codes = [...entries.map(({ values }) => values).toReversed(), ...target.stored];
  const inputOf = inputReader(
    target.resource,
    codes.map(({ code }) => asText(code)),
  );
  const rows = planEntries(target, entries, inputOf).map((planned, index) => {
    const { unread, asOf } = entries[index] ?? {};
    const row = target.ignoresDates ? planned : dated(planned, asOf);
    if (!unread || row.outcome === 'rejected') return row;
    const note = contentFault('rates.unread', { name: unread });
    return { ...row, note: sentences(row.note ? [row.note, note] : [note]) };
  });
  return withMultipliers(target, rows);
};

/** This list has no rates, so a code is all that a new entry needs. */
export const planAggregatorImport: ImportPlanner = (target, entries) =>
  planEntries(
    target,
    entries,
    ({ values: { code = '', name, baseSymbol, number, digits } }, before) => ({
      symbol: code,
      name: name ?? (before ? undefined : usualName(code)),
      baseSymbol,
      number,
      units: digits,
    }),
  );
