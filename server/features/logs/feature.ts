import { Readable } from 'node:stream';
import { Type } from 'typebox';
import { pick } from '../../../core/values';
import { MAX_LOG_RANGE_MS } from '../../../domain/live/wire';
import type { Feature, Work } from '../../context';
import { batchesOf, untyped } from '../../db/database';
import { serverFault } from '../../faults';
import { pageQueries, readMoment } from '../../http/queries';
import { fieldError, Refusal } from '../../refusal';
import { spellingsOf } from '../../store/filters';
import { defineInput } from '../../store/input';
import { notFound } from '../../store/query';
import { retentionJob } from '../../store/retention';
import { LOGS, logsRoute } from './platformRoute';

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
  return { start, end };
}

async function findIds({ db, actor, context }: Work, query: Search): Promise<unknown[]> {
  if (actor.scope.operator?.includes(query.operator) === false) {
    throw notFound(context.catalog.get('operators'), query.operator);
  }
  const range = rangeOf(query);
  let rows = untyped(db).selectFrom(LOGS.name).where('operatorId', '=', query.operator);
  const ids = pick(query, ['uid', 'userKey', 'roundId', 'transactionId']);
  for (const [name, id] of Object.entries(ids)) rows = rows.where(name, 'in', spellingsOf(id));
  if (range) rows = rows.where('timestamp', '>=', range.start).where('timestamp', '<=', range.end);
  const found = await rows
    .select('id')
    .orderBy('timestamp', 'desc')
    .orderBy('id', 'desc')
    .limit(MAX_FOUND + 1)
    .execute();
  if (found.length <= MAX_FOUND) return found.map(({ id }) => id);
  throw new Refusal(400, serverFault('log.tooMany', { limit: MAX_FOUND.toLocaleString('en') }));
}

/** Details can be large, so the list is written a part at a time. */
async function* listOf({ db }: Work, ids: unknown[]) {
  let separator = '';
  yield '[';
  for (const batch of batchesOf(ids)) {
    const rows = await untyped(db)
      .selectFrom(LOGS.name)
      .selectAll()
      .where('id', 'in', batch)
      .orderBy('timestamp', 'desc')
      .orderBy('id', 'desc')
      .execute();
    for (const { details, ...row } of rows) {
      const parsed: unknown = typeof details === 'string' ? JSON.parse(details) : null;
      yield separator + JSON.stringify({ ...row, details: parsed });
      separator = ',';
    }
  }
  yield ']';
}

const query = pageQueries('Logs', ['/logs']);

const searchRoute = query('GET /logger', "Find a player's transactions, newest first", {
  input: search,
  async answer(work, wanted, reply) {
    const list = Readable.from(listOf(work, await findIds(work, wanted)), { objectMode: false });
    return reply.type('application/json; charset=utf-8').send(list);
  },
});

export default {
  tables: [LOGS],
  routes: searchRoute,
  rootRoutes: logsRoute,
  job: retentionJob(LOGS.name, 'timestamp'),
} satisfies Feature;
