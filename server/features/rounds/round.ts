import { canOpen } from '../../../core/access';
import type { LogEntry } from '../../../domain/players/story';
import { readEntries } from '../../../domain/rounds/findings';
import { byPlayer, occurrencesOf } from '../../../domain/rounds/occurrences';
import {
  MAX_OCCURRENCES,
  MAX_ROUND_ENTRIES,
  MAX_ROUND_MB,
  type Occurrence,
  type Round,
  type RoundQuery,
} from '../../../domain/rounds/wire';
import type { Work } from '../../context';
import { serverFault } from '../../faults';
import { readMoment } from '../../http/queries';
import { mapPaced } from '../../pace';
import { fieldError, Refusal } from '../../refusal';
import { unscoped } from '../../scope';
import { spellingsOf } from '../../store/filters';
import { OptionalText } from '../../store/input';
import { eachWith } from '../logs/blocks';
import { existsFor, tablesOf } from '../logs/reading';
import { namesOf } from '../players/parts';
import { roundFault } from './faults';
import { isPastRetention, surroundingsOf, type Purpose } from './surroundings';

export const ROUND_PERIOD = {
  startDate: OptionalText('Leaves out earlier entries, for an id that was used several times.'),
  endDate: OptionalText('Leaves out later entries.'),
};

export interface Period {
  start?: string;
  end?: string;
}

export function periodOf({ startDate, endDate }: Omit<RoundQuery, 'roundId'>): Period {
  const start = startDate ? readMoment('startDate', startDate) : undefined;
  const end = endDate ? readMoment('endDate', endDate, 'end') : undefined;
  if (start && end && end < start) throw fieldError({ endDate: serverFault('log.backwards') });
  return { start, end };
}

/** Visits a round id's entries, whatever the actor's scope. */
export const eachOfRound = (
  { context, db }: Work,
  roundId: string,
  period: Period,
  visit: (entry: LogEntry, length: number) => unknown,
) => eachWith(context.database, db, ['roundId', spellingsOf(roundId)], period, visit);

/** Never from the spelling of the round's id. An entry that names several tables is of none. */
export function tableOf(entry: LogEntry): number | null {
  if (entry.tableId !== undefined) return entry.tableId;
  const [only = '', other] = new Set(tablesOf(entry).filter(Boolean));
  return other === undefined && /^\d{1,15}$/.test(only) ? Number(only) : null;
}

/** The entries that exist for the actor. `onHidden` gets the others. */
export async function entriesOfRound(
  work: Work,
  query: RoundQuery,
  onHidden?: (entry: LogEntry) => unknown,
) {
  const entries: LogEntry[] = [];
  let room = MAX_ROUND_MB * 2 ** 20;
  await eachOfRound(work, query.roundId, periodOf(query), (entry, length) => {
    if (!existsFor(work.actor, entry)) return onHidden?.(entry);
    if (entries.push(entry) <= MAX_ROUND_ENTRIES && (room -= length) >= 0) return undefined;
    const limit = MAX_ROUND_ENTRIES.toLocaleString('en');
    throw new Refusal(400, roundFault('round.tooLarge', { limit, size: MAX_ROUND_MB }));
  });
  if (entries.length === 0) throw unknownRound(query.roundId);
  return entries;
}

export const unknownRound = (roundId: string) =>
  new Refusal(404, roundFault('round.unknown', { id: roundId.slice(0, 200) }));

/** A round is read by some who may see no names. */
function namesFor(work: Work, resource: 'operators' | 'tables', ids: number[]) {
  const pages = work.context.catalog.pagesSelecting(resource);
  return namesOf(
    unscoped(work),
    resource,
    pages.some((page) => canOpen(work.actor, page)) ? ids : [],
  );
}

type Placed = ReturnType<typeof occurrencesOf<LogEntry>>[number];

async function tell(work: Work, roundId: string, placed: Placed, purpose: Purpose) {
  const { tableId, entries } = placed;
  const [startedAt = '', endedAt = ''] = [entries[0]?.timestamp, entries.at(-1)?.timestamp];
  const players = await mapPaced(byPlayer(entries), ({ entries: own, ...player }) =>
    Object.assign(player, { operatorName: null as string | null }, readEntries(own)),
  );
  const scene = { roundId, tableId, startedAt, endedAt, players };
  const operatorIds = players.map(({ operatorId }) => operatorId);
  const [surroundings, operatorName, tableName] = await Promise.all([
    surroundingsOf(work, scene, purpose),
    namesFor(work, 'operators', operatorIds),
    namesFor(work, 'tables', tableId === null ? [] : [tableId]),
  ]);
  for (const player of players) player.operatorName = operatorName(player.operatorId);
  return {
    tableId,
    tableName: tableId === null ? null : tableName(tableId),
    withoutTable: entries.filter((entry) => tableOf(entry) === null).length,
    startedAt,
    endedAt,
    players,
    ...surroundings,
  } satisfies Occurrence;
}

/** All that the actor may know of a round, from its entries. */
export async function roundOf(
  work: Work,
  roundId: string,
  entries: LogEntry[],
  purpose: Purpose,
): Promise<Round> {
  const placed = occurrencesOf(entries, tableOf);
  if (placed.length > MAX_OCCURRENCES)
    throw new Refusal(400, roundFault('round.tooOften', { limit: MAX_OCCURRENCES }));
  const occurrences = await Promise.all(placed.map((each) => tell(work, roundId, each, purpose)));
  const pastRetention = isPastRetention(work, 'logs', occurrences[0]?.startedAt ?? '');
  return { roundId, occurrences, pastRetention };
}
