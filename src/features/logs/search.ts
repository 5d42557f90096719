import { DAY_MS } from '../../../core/time';
import { MAX_LOG_RANGE_MS } from '../../../domain/live/wire';
import { asIso } from '../../../core/moments';
import { isPreset, withDates, type Bound } from '../../api/periods';
import { serverNow } from '../../api/serverClock';

const IDS = ['uid', 'userKey', 'operator', 'roundId', 'transactionId'] as const;
const TIMES = ['start', 'end'] as const;

/** The form as typed. The date is a UTC day or a preset, and the times are `HH:mm:ss` in UTC, once touched. */
export type Draft = Record<(typeof IDS)[number] | 'date', string> &
  Partial<Record<(typeof TIMES)[number], string>>;

/** The call's parameters, which are the link's too unless it has a preset. */
export type Search = Record<string, string>;

export const BLANK_DRAFT: Draft = {
  uid: '',
  userKey: '',
  operator: '',
  roundId: '',
  transactionId: '',
  date: '',
};

export const DATE: Bound[] = [{ name: 'date', kind: 'date' }];
export const WHOLE_DAY = { start: '00:00:00', end: '23:59:59' };

/** Times that nobody chose must not hide a round or a transaction. */
const defaultTimes = ({ roundId, transactionId }: Draft) =>
  roundId.trim() || transactionId.trim() ? WHOLE_DAY : { start: '12:00:00', end: '13:00:00' };

/** What the form shows and searches by. */
export const withTimes = (draft: Draft) => ({ ...defaultTimes(draft), ...draft });

const iso = (ms: number) => new Date(ms).toISOString();
const dayOf = (ms: number) => iso(ms).slice(0, 10);
const timeOf = (ms: number) => iso(ms).slice(11, 19);

export const today = () => dayOf(serverNow());

/** `Date.parse` alone would take 30 February for a day in March. */
function isDay(text: string): boolean {
  const ms = Date.parse(`${text}T00:00:00Z`);
  return /^(19|[2-9]\d)\d\d-/.test(text) && !Number.isNaN(ms) && dayOf(ms) === text;
}

const isTime = (text: string) => /^([01]\d|2[0-3])(:[0-5]\d){2}$/.test(text);

/** An end at or before the start is on the next day, so no range is over 24 hours. */
export function rangeOf(draft: Draft) {
  const { date, start, end } = withDates(withTimes(draft), DATE);
  if (!isDay(date) || !isTime(start) || !isTime(end)) return undefined;
  const nextDay = end <= start;
  const from = Date.parse(asIso(`${date}T${start}`));
  const to = Date.parse(asIso(`${date}T${end}`, 'end')) + (nextDay ? DAY_MS : 0);
  return { startTime: iso(from), endTime: iso(Math.min(to, from + MAX_LOG_RANGE_MS)), nextDay };
}

/** By field, the name of a text in `logs.problems`. */
export function problemsOf(draft: Draft): Partial<Draft> {
  const problems: Partial<Draft> = {};
  if (!draft.uid.trim() && !draft.userKey.trim()) problems.uid = problems.userKey = 'required';
  if (!draft.operator) problems.operator = 'required';
  if (!draft.date) return problems;
  const { date } = withDates(draft, DATE);
  if (!isDay(date)) problems.date = 'date';
  else if (date > today()) problems.date = 'future';
  for (const name of TIMES) {
    const time = withTimes(draft)[name];
    if (!isTime(time)) problems[name] = time ? 'time' : 'required';
  }
  return problems;
}

/** Undefined until the draft is enough to search by. */
export function searchOf(draft: Draft): Search | undefined {
  if (Object.keys(problemsOf(draft)).length > 0) return undefined;
  const given = IDS.map((name) => [name, draft[name].trim()] as const).filter(([, text]) => text);
  const ids: Search = Object.fromEntries(given);
  const range = rangeOf(draft);
  if (range) return { ...ids, startTime: range.startTime, endTime: range.endTime };
  return ids.roundId || ids.transactionId ? ids : undefined;
}

/** The parameters of the draft's address. A preset stays one there, with its times of day. */
export function linkOf(draft: Draft): Search | undefined {
  const [search, { date, start, end }] = [searchOf(draft), withTimes(draft)];
  if (!search || !isPreset(date)) return search;
  const { startTime: _, endTime: __, ...ids } = search;
  return { ...ids, date, start, end };
}

/** A time without its zone would be read in the browser's, and differ from reader to reader. */
const linkedTime = (text: string | null) =>
  text && isDay(text.slice(0, 10)) && /T.+(Z|[+-]\d\d:\d\d)$/.test(text) ? Date.parse(text) : NaN;

interface Link {
  draft: Draft;
  search?: Search;
  /** Why its time range is refused: the name of a text in `logs.problems`. */
  problem?: string;
}

/** What an address puts in the form, and the search that it runs. */
export function readLink(query: string): Link {
  const given = new URLSearchParams(query);
  const draft = { ...BLANK_DRAFT };
  for (const name of IDS) draft[name] = given.get(name) ?? '';
  const preset = given.get('date');
  if (isPreset(preset)) {
    draft.date = preset;
    for (const name of TIMES) draft[name] = given.get(name) ?? WHOLE_DAY[name];
  } else if (given.get('startTime') || given.get('endTime')) {
    const [start, end] = [linkedTime(given.get('startTime')), linkedTime(given.get('endTime'))];
    if (Number.isNaN(end - start)) return { draft, problem: 'unreadable' };
    if (end - start < 1000) return { draft, problem: 'order' };
    if (end - start > MAX_LOG_RANGE_MS) return { draft, problem: 'tooLong' };
    draft.date = dayOf(start);
    const times = { start: timeOf(start), end: timeOf(end) };
    // Every search leads through its address, after which the defaults must still be untouched.
    for (const name of TIMES)
      if (times[name] !== defaultTimes(draft)[name]) draft[name] = times[name];
  }
  return { draft, search: searchOf(draft) };
}
