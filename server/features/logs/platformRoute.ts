import { Type } from 'typebox';
import { JsonObject } from '../../../core/schema';
import { eraserOf, namesInLog } from '../../../domain/players/eraser';
import type { LogEntry } from '../../../domain/players/story';
import type { Context } from '../../context';
import { sideWrite } from '../../engine/sideWrite';
import { serverFault } from '../../faults';
import { mapPaced } from '../../pace';
import { defineInput } from '../../store/input';
import { inParts } from '../../store/longInput';
import { erasedAmong } from '../erasure/store';
import { BATCH, batchRoute, entryProblems, ForeignId } from '../platform/routeOptions';
import { playerIdOf } from './reading';
import { storeLogs } from './writing';

const { Optional } = Type;

const MESSAGE =
  "A round's page takes rollback, refund, reversal or cancel for a rollback; debit, bet " +
  'or withdraw for a debit; and credit, win, deposit or payout for a credit. Response, ' +
  'reply or answer marks the reply to the entry with the same `transactionId`.';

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
        tableId: Optional(
          Type.Integer({
            description: "Lets a round's page add the table's dealer, commands, chat and limits.",
          }),
        ),
        roundId: Optional(ForeignId),
        transactionId: Optional(ForeignId),
        message: Type.String({ maxLength: 4000, description: MESSAGE }),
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

/** An entry from before its player's erasure may still arrive. Their names are known from it alone. */
async function withoutErased(context: Context, entries: LogEntry[]) {
  const timeOf = ({ timestamp }: LogEntry) => Date.parse(timestamp);
  const isErased = await erasedAmong(context, entries.map(timeOf));
  return mapPaced(entries, (entry) => {
    const player = { operatorId: entry.operatorId, playerId: playerIdOf(entry) };
    if (!isErased(player, timeOf(entry))) return entry;
    return eraserOf(player, namesInLog(entry), context.settings.personalKeys).inLog(entry);
  });
}

export const logsRoute = batchRoute('/logs', 'Store transaction logs, each id once', {
  input: inParts(batch, 'logs'),
  async store(context, { logs }) {
    const entries = logs.map((log) => ({
      id: log.id,
      timestamp: log.at,
      operatorId: log.operatorId,
      uid: log.uid ?? null,
      userKey: log.userKey ?? null,
      roundId: log.roundId ?? null,
      transactionId: log.transactionId ?? null,
      message: log.message,
      details: log.details ?? null,
      tableId: log.tableId ?? undefined,
    }));
    const stored = await sideWrite(context, 'activity', (db) =>
      storeLogs(context.database, db, entries, (added) => withoutErased(context, added)),
    );
    return { stored, repeated: logs.length - stored };
  },
});
