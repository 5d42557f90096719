import { HOUR_MS } from '../../core/time';
import { groupedBy } from '../../core/values';
import { APART_HOURS, type DealerStretch, type Logged } from './wire';

export const APART_MS = APART_HOURS * HOUR_MS;

export const inOrder = (a: Logged, b: Logged) =>
  a.timestamp < b.timestamp || (a.timestamp === b.timestamp && a.id < b.id) ? -1 : 1;

function byTime<Entry extends Logged>(entries: Entry[]): Entry[][] {
  let [run, last] = [0, ''];
  const runs = groupedBy(entries, ({ timestamp }) => {
    if (timestamp !== last && Date.parse(timestamp) - Date.parse(last) > APART_MS) run++;
    last = timestamp;
    return run;
  });
  return [...runs.values()];
}

const onlyOf = <Item>(items: Item[]) => (new Set(items).size === 1 ? items[0] : undefined);

/**
 * Parts the entries of one round id by time, and then by table. Where there are several tables, an
 * entry that names none follows the rest of its transaction, or else stays apart.
 */
export function occurrencesOf<Entry extends Logged>(
  entries: Entry[],
  tableOf: (entry: Entry) => number | null,
) {
  const transactionOf = (entry: Entry) =>
    entry.transactionId && JSON.stringify([entry.operatorId, entry.transactionId]);
  return byTime(entries.toSorted(inOrder)).flatMap((run) => {
    const named = run.filter((entry) => tableOf(entry) !== null);
    const tableId = onlyOf(named.map(tableOf)) ?? null;
    if (tableId !== null || named.length === 0) return [{ tableId, entries: run }];
    const transactions = groupedBy(named, transactionOf);
    const byTransaction = (entry: Entry) =>
      entry.transactionId
        ? onlyOf(transactions.get(transactionOf(entry))?.map(tableOf) ?? [])
        : null;
    const tables = groupedBy(run, (entry) => tableOf(entry) ?? byTransaction(entry) ?? null);
    return [...tables].flatMap(([id, own]) =>
      byTime(own).map((each) => ({ tableId: id, entries: each })),
    );
  });
}

/** An entry without a UID is theirs with whose UID its user key has come, if that is only one. */
export function byPlayer<Entry extends Logged>(entries: Entry[]) {
  const keyOf = ({ operatorId, userKey }: Entry) => `${operatorId} ${userKey}`;
  const withUid = entries.filter(({ uid, userKey }) => uid !== null && userKey !== null);
  const known = withUid.length < entries.length ? groupedBy(withUid, keyOf) : undefined;
  const idOf = (entry: Entry) =>
    entry.uid ??
    onlyOf(known?.get(keyOf(entry))?.map(({ uid }) => uid) ?? []) ??
    entry.userKey ??
    '';
  const players = groupedBy(entries, (entry) => `${entry.operatorId} ${idOf(entry)}`);
  return [...players].map(([key, own]) => ({
    operatorId: Number.parseInt(key),
    playerId: key.slice(key.indexOf(' ') + 1),
    entries: own,
  }));
}

/** The stretches in order, with a gap wherever none covers the time from `start` to `end`. */
export function withGaps(stretches: DealerStretch[], start: string, end: string): DealerStretch[] {
  const gap = (startedAt: string, endedAt: string): DealerStretch[] =>
    startedAt < endedAt ? [{ kind: 'gap', cause: 'unrecorded', startedAt, endedAt }] : [];
  let covered = start;
  const all = stretches.flatMap((stretch) => {
    const before = gap(covered, stretch.startedAt);
    covered = stretch.endedAt ?? end;
    return [...before, stretch];
  });
  return [...all, ...gap(covered, end)];
}
