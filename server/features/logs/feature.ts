import { Type } from 'typebox';
import { isoOf } from '../../../core/time';
import { MAX_LOG_RANGE_MS } from '../../../domain/live/wire';
import type { LogEntry } from '../../../domain/players/story';
import type { Feature, Work } from '../../context';
import { retentionJob } from '../../engine/sideWrite';
import { serverFault } from '../../faults';
import { sendJson } from '../../http/jsonInParts';
import { pageQueries, readMoment } from '../../http/queries';
import { fieldError, Refusal } from '../../refusal';
import { spellingsOf } from '../../store/filters';
import { defineInput } from '../../store/input';
import { notFound } from '../../store/query';
import {
  BLOCKS,
  dayKeyOf,
  eachEntry,
  findBlocks,
  inReads,
  keyOf,
  SEARCHED,
  type BlockName,
} from './blocks';
import { logsRoute } from './platformRoute';
import { existsFor } from './reading';
import { removingOldLogs } from './retention';
import { takeOverLogs } from './writing';

const MAX_FOUND = 10_000;
const Text = (title: string) => Type.Optional(Type.String({ title }));

const search = defineInput({
  schema: Type.Object({
    uid: Text('UID'),
    userKey: Text('User Key'),
    operator: Type.Integer({ description: "The operator's id." }),
    roundId: Text('Round ID'),
    transactionId: Text('Transaction ID'),
    startTime: Text('Start time'),
    endTime: Text('End time'),
  }),
  rules: [
    ({ uid, userKey }) => (uid || userKey ? {} : { uid: 'Give a UID or a User Key' }),
    ({ roundId, transactionId, startTime, endTime }) => {
      if (Boolean(startTime) !== Boolean(endTime)) return { endTime: serverFault('log.halfRange') };
      return roundId || transactionId || startTime
        ? {}
        : { roundId: serverFault('log.noCriteria') };
    },
  ],
});

type Search = ReturnType<typeof search.check>;

function rangeOf({ startTime, endTime }: Search) {
  if (!startTime) return undefined;
  const [start, end] = [readMoment('startTime', startTime), readMoment('endTime', endTime, 'end')];
  // From noon to noon is 24 hours, although the end takes in the rest of its minute.
  const named = /^\d{4}-\d\d-\d\d$/.test(endTime ?? '') ? end : readMoment('endTime', endTime);
  const length = Date.parse(named) - Date.parse(start);
  if (length <= 0) throw fieldError({ endTime: serverFault('log.backwards') });
  if (length > MAX_LOG_RANGE_MS) throw fieldError({ endTime: serverFault('log.longRange') });
  // With the rest of its last minute, it can touch three days.
  return { start, middle: isoOf(Date.parse(start) + length / 2), end };
}

/** An entry that was found. Its details can be large, so they are read again when it is written. */
type Found = Pick<LogEntry, 'id' | 'timestamp'> & { block: BlockName; size: number };

const newestFirst = (a: Found, b: Found) =>
  a.timestamp > b.timestamp || (a.timestamp === b.timestamp && a.id > b.id) ? -1 : 1;

async function findLogs({ db, actor, context }: Work, query: Search) {
  if (actor.scope.operator?.includes(query.operator) === false) {
    throw notFound(context.catalog.get('operators'), query.operator);
  }
  const range = rangeOf(query);
  const asked = SEARCHED.filter((name) => query[name]).map((name) => ({
    name,
    ids: spellingsOf(query[name]),
  }));
  const groups = asked.map(({ name, ids }) => ids.map((id) => keyOf(name, id)));
  if (range) groups.push([range.start, range.middle, range.end].map(dayKeyOf));
  const matches = (entry: LogEntry) =>
    entry.operatorId === query.operator &&
    asked.every(({ name, ids }) => ids.includes(entry[name])) &&
    (!range || (entry.timestamp >= range.start && entry.timestamp <= range.end)) &&
    existsFor(actor, entry);

  const [found, player] = [[] as Found[], asked[0]?.ids];
  function note(entry: LogEntry, block: BlockName) {
    if (!matches(entry)) return;
    const { id, timestamp } = entry;
    if (found.push({ id, timestamp, block, size: block.size }) > MAX_FOUND)
      throw new Refusal(400, serverFault('log.tooMany', { limit: MAX_FOUND.toLocaleString('en') }));
  }
  await eachEntry(db, await findBlocks(context.database, db, groups), note, player);
  return { found: found.sort(newestFirst), player };
}

async function* listOf({ db }: Work, { found, player }: Awaited<ReturnType<typeof findLogs>>) {
  let separator = '';
  yield '[';
  for (const part of inReads(found)) {
    const texts = new Map<string, string>();
    const blocks = [...new Set(part.map(({ block }) => block))];
    await eachEntry(db, blocks, (entry) => texts.set(entry.id, JSON.stringify(entry)), player);
    // The retention may have removed some since.
    const list = part.flatMap(({ id }) => texts.get(id) ?? []).join();
    yield list && separator + list;
    if (list) separator = ',';
  }
  yield ']';
}

const query = pageQueries('Logs', ['/logs']);

const searchRoute = query('GET /logger', "Find a player's transactions, newest first", {
  description:
    'It needs `uid` or `userKey`, and a round, a transaction or a range of at most 24 ' +
    'hours. More than 10,000 matches are refused rather than cut short.',
  input: search,
  answer: async (work, wanted, reply) =>
    sendJson(reply, listOf(work, await findLogs(work, wanted))),
});

export default {
  tables: [BLOCKS],
  routes: searchRoute,
  rootRoutes: logsRoute,
  job: (context) => retentionJob(context, 'logs', removingOldLogs),
  takeOver: takeOverLogs,
} satisfies Feature;
