import { Type } from 'typebox';
import { JsonObject } from '../../../core/schema';
import { untyped } from '../../db/database';
import type { TableSpec } from '../../db/tableSpec';
import { serverFault } from '../../faults';
import { defineInput } from '../../store/input';
import { BATCH, batchRoute, entryProblems, ForeignId } from '../platform/routeOptions';

/** It has no references, because logs outlive the operators that they name. */
export const LOGS: TableSpec = {
  name: 'transaction_logs',
  columns: {
    id: 'text',
    timestamp: 'text',
    operatorId: 'integer',
    uid: 'text',
    userKey: 'text',
    roundId: 'text',
    transactionId: 'text',
    message: 'text',
    details: 'json',
  },
  primaryKey: ['id'],
  indexes: [
    ['operatorId', 'uid', 'timestamp'],
    ['operatorId', 'userKey', 'timestamp'],
    ['timestamp'],
  ],
};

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

export const logsRoute = batchRoute('/logs', 'Store transaction logs, each id once', {
  input: batch,
  async store(context, { logs }) {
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
  },
});
