import { asText, type Values } from '../../../core/values';
import { isClosed, type Failure, type Floor } from '../../../domain/live/floor';
import type { Work } from '../../context';
import { readAll } from '../../store/query';
import { alarmFault } from '../alarms/faults';
import { alarmsIn, faultOf } from '../alarms/store';
import type { Threshold, Trouble, Watch } from '../alarms/trouble';
import { judgeRounds } from './rounds';
import { aggregatorWatcher, floorWatcher, plannedPause } from './watchers';

// Times are counted up to the last look, so that nothing is held against what has not been seen.

const page = '/table-operations';
const EVERY_MS = 1000;

const needsCroupier = ({ croupier, name }: Values = {}) =>
  croupier ? croupier === 'needed' : !/automatic/i.test(asText(name));

function troublesAt(
  floor: Floor,
  table: Values,
  gameType: Values | undefined,
  threshold: Threshold,
  stuck: ReturnType<typeof judgeRounds>['stuck'],
): Trouble[] {
  const [tableId, name] = [Number(table.tableId), asText(table.name)];
  const [seen, seat, { askedAt, steadySince }] = [
    floor.tables[tableId],
    floor.seats[tableId],
    floor,
  ];
  if (!seen) return [];
  const trouble = (kind: Trouble['kind'], since: number, fault: Trouble['fault']): Trouble => {
    const isDue = askedAt - Math.max(since, steadySince) >= threshold(kind, table.gameType);
    return { kind, subject: `${tableId}`, tableId, page, since, fault, isDue };
  };
  // The first that applies explains the others.
  if (seen.differsSince !== null) {
    const fault = alarmFault(isClosed(seen) ? 'alarm.stillClosed' : 'alarm.stillOpen', {
      name,
      tableId,
    });
    return [trouble('mismatch', seen.differsSince, fault)];
  }
  if (isClosed(seen)) return [];
  if (seat?.croupier === null && needsCroupier(gameType)) {
    const found = trouble(
      'croupier',
      Math.max(seat.since, seen.since),
      alarmFault('alarm.croupier', { name, tableId }),
    );
    return [{ ...found, isDue: found.isDue && !floor.namesFailure }];
  }
  const own = stuck.find((each) => each.tableId === tableId);
  if (!own) return [];
  const { since, round, isDue } = own;
  return [
    { ...trouble('stuck', since, alarmFault('alarm.stuck', { name, tableId, round })), isDue },
  ];
}

const allTables = (work: Work) => readAll(work, 'tables', ['tableId', 'name', 'gameType']);

/** The rounds of a floor that has stood still are all old, and need time to end. */
async function thawedAt({ db }: Work) {
  const newest = alarmsIn(db).selectAll().where('kind', '=', 'engine').orderBy('id', 'desc');
  const last = await newest.limit(1).executeTakeFirst();
  return last && faultOf(last).key === 'alarm.frozen' ? (last.calmSince ?? Date.now()) : 0;
}

const seenFloor = async ({ context }: Work) =>
  context.settings.gameUrl ? floorWatcher(context).recent() : null;

const tables: Watch = {
  kinds: ['stuck', 'croupier', 'mismatch'],
  everyMs: EVERY_MS,
  async find(work, threshold) {
    const floor = await seenFloor(work);
    if (floor === null || (await plannedPause(work)).isPaused) return [];
    if (!floor || floor.statusFailure) return undefined;
    const gameTypes = new Map((await readAll(work, 'game-types')).map((each) => [each.id, each]));
    const all = await allTables(work);
    const { stuck } = judgeRounds(floor, all, threshold, await thawedAt(work));
    return all.flatMap((table) =>
      troublesAt(floor, table, gameTypes.get(table.gameType), threshold, stuck),
    );
  },
};

const engine: Watch = {
  kinds: ['engine'],
  everyMs: EVERY_MS,
  async find(work, threshold) {
    const [floor, { isDeploying, isPaused }] = [await seenFloor(work), await plannedPause(work)];
    if (floor === null || isDeploying) return [];
    if (!floor) return undefined;
    const failing = (key: 'alarm.engine' | 'alarm.croupiers', failure?: Failure) =>
      failure && {
        since: failure.since,
        fault: alarmFault(key, { cause: failure.fault }),
        isDue: floor.askedAt - failure.since >= threshold('engine'),
      };
    const since = judgeRounds(floor, await allTables(work), threshold, 0).frozenSince;
    const found =
      failing('alarm.engine', floor.statusFailure) ??
      failing('alarm.croupiers', floor.namesFailure) ??
      (since !== undefined &&
        !isPaused && { since, isDue: true, fault: alarmFault('alarm.frozen') });
    return found ? [{ ...found, kind: 'engine', subject: '', page }] : [];
  },
};

const aggregators: Watch = {
  kinds: ['aggregator'],
  everyMs: 5 * EVERY_MS,
  async find(work, threshold) {
    const { context } = work;
    if (!context.settings.aggregatorUrls[0] || (await plannedPause(work)).isDeploying) return [];
    const seen = await aggregatorWatcher(context).recent();
    if (!seen) return undefined;
    // One that was paused and then stopped was stopped on purpose.
    return Object.entries(seen).flatMap(([url, { paused, downSince: since } = { paused: false }]) =>
      since === undefined || paused
        ? []
        : ({
            kind: 'aggregator',
            subject: url,
            page: '/aggregator',
            fault: alarmFault('alarm.aggregator', { url }),
            since,
            isDue: Date.now() - since >= threshold('aggregator'),
          } satisfies Trouble),
    );
  },
};

export default [tables, engine, aggregators];
