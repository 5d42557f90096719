import { isFault, type Fault } from '../../core/faults/fault';
import { finderOf, tidyKey } from '../../core/keys';
import { defaultsOf } from '../../core/record';
import type { Resource } from '../../core/resource';
import { checkSubmission, type Validator } from '../../core/validate';
import { asText, caseless, pick, sameValue, type Values } from '../../core/values';
import { contentFault } from '../faults';
import type { Entry } from './entry';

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
export type ImportPlanner = (target: ImportTarget, entries: Entry[]) => ImportRow[];

/** An entry as the list's form would send it, or the reason to skip it. */
export type InputOf = (entry: Entry, before: Values | undefined) => Values | Fault;

export const isWritten = ({ outcome }: ImportRow) => outcome === 'new' || outcome === 'changed';

const writableFields = ({ fields }: Resource) => fields.filter(({ readOnly }) => !readOnly);

/** The part of a record that a write sends. */
export const writableValues = (resource: Resource, record: Values = {}) =>
  pick(
    record,
    writableFields(resource).map(({ name }) => name),
  );

export const changedFields = (resource: Resource, before: Values = {}, after: Values = {}) =>
  writableFields(resource).filter(({ name }) => !sameValue(before[name], after[name]));

export function outcomeOf(resource: Resource, before: Values | undefined, after: Values): Outcome {
  if (!before) return 'new';
  return changedFields(resource, before, after).length > 0 ? 'changed' : 'unchanged';
}

const ENGLISH_NAMES = new Intl.DisplayNames('en', { type: 'currency' });

/** For a new currency that comes without a name. */
export const usualName = (code: string) =>
  (/^[A-Z]{3}$/.test(code) && ENGLISH_NAMES.of(code)) || code;

/** One row for each entry, checked as the form would check it. Codes match without case. */
export function planEntries(target: ImportTarget, entries: Entry[], inputOf: InputOf): ImportRow[] {
  const { resource, validate, stored } = target;
  const key = resource.key.name;
  const known = finderOf(stored, (record) => asText(record[key]));
  const firsts = new Map<string, Entry>();

  return entries.map((entry): ImportRow => {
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
