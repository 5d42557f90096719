import { setTimeout } from 'node:timers/promises';
import { saying } from '../../../core/faults/fault';
import type { Key } from '../../../core/values';
import { grantFault } from '../../../domain/grants/faults';
import type { BatchNews, BatchProgress, DeliveryCounts } from '../../../domain/grants/wire';
import type { Db } from '../../db/database';
import type { Afterwards } from '../../engine/operation';
import { laneOf } from './delivery';
import { grantsIn, reasonOf, type GrantRow } from './ledger';

const POLL_MS = 40;

export async function countByDelivery(rows: ReturnType<typeof grantsIn>): Promise<DeliveryCounts> {
  const groups = await rows
    .select((eb) => ['status', eb.fn.countAll<number>().as('count')])
    .groupBy('status')
    .execute();
  const counts = { pending: 0, delivered: 0, refused: 0, unknown: 0 };
  for (const group of groups) counts[group.status] += group.count;
  return counts;
}

export const inBatch = (db: Db, batch: string) => grantsIn(db).where('batch', '=', batch);
const rowIdOf = ({ rowId }: Pick<GrantRow, 'rowId'>) => JSON.parse(rowId ?? '""') as Key;

export async function progressOf(db: Db, batch: string): Promise<BatchProgress> {
  const rows = inBatch(db, batch).where('rowId', 'is not', null);
  // Counted first: once none is pending, the errors read afterwards are complete.
  const counts = await countByDelivery(rows);
  const failed = await rows
    .select(['id', 'rowId', 'status', 'reason', 'reasonFault'])
    .where('status', 'in', ['refused', 'unknown'])
    .execute();
  // Of several causes always the same one, so that the text does not change from poll to poll.
  const held = await rows
    .select(['reason', 'reasonFault'])
    .where('status', '=', 'pending')
    .where('reason', 'is not', null)
    .orderBy('reason')
    .limit(1)
    .executeTakeFirst();
  return {
    counts,
    errors: failed
      .sort((a, b) => a.id - b.id)
      .map(({ id, rowId, status, ...reason }) => ({
        id: rowIdOf({ rowId }),
        grantId: id,
        kind: status === 'refused' ? status : 'unknown',
        ...saying(
          grantFault(status === 'refused' ? 'delivery.refused' : 'delivery.unknown', {
            cause: reasonOf(reason),
          }),
        ),
      })),
    waiting: held?.reason ?? null,
    waitingFault: held && reasonOf(held),
  };
}

/** Grants go out in about the order of their ids, so those before the first open one are told once. */
export async function newsOf(db: Db, batch: string, from: number): Promise<BatchNews> {
  const rows = inBatch(db, batch).where('rowId', 'is not', null).where('id', '>=', from);
  // Read first, so that a grant delivered meanwhile is not passed over.
  const open = await rows
    .select((eb) => eb.fn.min<number | null>('id').as('first'))
    .where('status', '=', 'pending')
    .executeTakeFirst();
  const delivered = await rows.select('rowId').where('status', '=', 'delivered').execute();
  return {
    ...(await progressOf(db, batch)),
    delivered: delivered.map(rowIdOf),
    next: open?.first ?? from,
  };
}

/** Starts the delivery and, for as long as one call may take, waits until each grant has had a try. */
export async function deliverBatch(
  { context, deliver }: Afterwards,
  batch: string,
  waits: boolean,
) {
  const { reader } = context.database;
  const lanes = await inBatch(reader, batch).select(['kind', 'operatorId']).distinct().execute();
  const untried = inBatch(reader, batch)
    .select('id')
    .where('status', '=', 'pending')
    .where('reason', 'is', null)
    .limit(1);
  const patience = AbortSignal.timeout(context.settings.outboundTimeoutMs + 1000);
  await deliver(lanes.map(laneOf));
  while (
    waits &&
    !patience.aborted &&
    !context.stopping.aborted &&
    (await untried.executeTakeFirst())
  ) {
    await setTimeout(POLL_MS);
    await deliver();
  }
  return progressOf(reader, batch);
}
