import type { FastifyInstance } from 'fastify';
import { Type } from 'typebox';
import { JsonObject } from '../../../core/schema';
import type { Context } from '../../context';
import { untyped } from '../../db/database';
import { serverFault } from '../../faults';
import { readBody } from '../../http/body';
import { defineInput } from '../../store/input';
import {
  answering,
  BATCH,
  BATCH_COUNTS,
  entryProblems,
  ForeignId,
  PLATFORM,
  platformRoute,
} from '../platform/routeOptions';
import { LOGS } from './table';

const { Optional } = Type;

const batch = defineInput({
  closed: true,
  schema: Type.Object({
    logs: Type.Array(
      Type.Object({
        id: ForeignId,
        at: Type.String({ format: 'date-time' }),
        operatorId: Type.Integer(),
        uid: Optional(ForeignId),
        userKey: Optional(ForeignId),
        roundId: Optional(ForeignId),
        transactionId: Optional(ForeignId),
        message: Type.String({ maxLength: 4000 }),
        details: Optional(JsonObject()),
      }),
      BATCH,
    ),
  }),
  rules: [
    ({ logs = [] }) =>
      entryProblems('logs', logs, ({ uid, userKey }) =>
        uid || userKey ? undefined : serverFault('log.noPlayer'),
      ),
  ],
});

export function addPlatformRoute(app: FastifyInstance, context: Context): void {
  const options = platformRoute('Store transaction logs, each id once', {
    body: batch.schema,
    response: answering(BATCH_COUNTS),
  });
  app.post(`${PLATFORM}/logs`, options, async (request) => {
    const { logs } = batch.check(await readBody(request));
    const rows = logs.map((log) => ({
      id: log.id,
      timestamp: log.at,
      operatorId: log.operatorId,
      uid: log.uid ?? null,
      userKey: log.userKey ?? null,
      roundId: log.roundId ?? null,
      transactionId: log.transactionId ?? null,
      message: log.message,
      details: log.details ? JSON.stringify(log.details) : null,
    }));
    // In one order, so that overlapping batches on PostgreSQL cannot deadlock.
    rows.sort((a, b) => Number(a.id > b.id) - Number(a.id < b.id));
    const { numInsertedOrUpdatedRows } = await untyped(context.database.writer)
      .insertInto(LOGS.name)
      .values(rows)
      .onConflict((conflict) => conflict.column('id').doNothing())
      .executeTakeFirstOrThrow();
    const stored = Number(numInsertedOrUpdatedRows);
    return { stored, repeated: logs.length - stored };
  });
}
