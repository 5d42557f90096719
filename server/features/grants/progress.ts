import { setTimeout } from 'node:timers/promises';
import { saying } from '../../../core/faults/fault';
import type { Key } from '../../../core/values';
import { grantFault } from '../../../domain/grants/faults';
import type {
  BatchNews,
  BatchProgress,
  DeliveryCounts,
  RowError,
} from '../../../domain/grants/wire';
import type { Afterwards } from '../../engine/operation';
import { forEachPaced, remembering } from '../../pace';
import { pagesById } from '../../store/pages';
import { laneOf } from './delivery';
import { grantsIn, reasonOf, type GrantRow, type Grants } from './ledger';

const POLL_MS = 40;

export async function countByDelivery(rows: Grants): Promise<DeliveryCounts> {
  const groups = await rows
    .select((eb) => ['status', eb.fn.countAll<number>().as('count')])
    .groupBy('status')
    .execute();
  const counts = { pending: 0, delivered: 0, refused: 0, unknown: 0 };
  for (const group of groups) counts[group.status] += group.count;
  return counts;
}

const rowIdOf = ({ rowId }: Pick<GrantRow, 'rowId'>) => JSON.parse(rowId ?? '""') as Key;

async function errorsOf(rows: Grants): Promise<RowError[]> {
  const [errors, once] = [[] as RowError[], remembering<ReturnType<typeof saying>>()];
  for (const kind of ['refused', 'unknown'] as const) {
    const failed = rows.select(['id', 'rowId', 'reason', 'reasonFault']).where('status', '=', kind);
    for await (const page of pagesById(failed)) {
      await forEachPaced(page, (row) => {
        const { message, fault } = once([kind, row.reason, row.reasonFault], () =>
          saying(
            grantFault(kind === 'refused' ? 'delivery.refused' : 'delivery.unknown', {
              cause: reasonOf(row),
            }),
          ),
        );
        errors.push({ id: rowIdOf(row), grantId: row.id, kind, message, fault });
      });
    }
  }
  return errors.sort((a, b) => Number(a.grantId) - Number(b.grantId));
}

export async function progressOf(batch: Grants): Promise<BatchProgress> {
  const rows = batch.where('rowId', 'is not', null);
  // Counted first: once none is pending, the errors read afterwards are complete.
  const counts = await countByDelivery(rows);
  const errors = await errorsOf(rows);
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
    errors,
    waiting: held?.reason ?? null,
    waitingFault: held && reasonOf(held),
  };
}

/** Grants go out in about the order of their ids, so those before the first open one are told once. */
export async function newsOf(batch: Grants, from: number): Promise<BatchNews> {
  const rows = batch.where('rowId', 'is not', null).where('id', '>=', from);
  // Read first, so that a grant delivered meanwhile is not passed over.
  const open = await rows
    .select((eb) => eb.fn.min<number | null>('id').as('first'))
    .where('status', '=', 'pending')
    .executeTakeFirst();
  const delivered: Key[] = [];
  const arrived = rows.select(['id', 'rowId']).where('status', '=', 'delivered');
  for await (const page of pagesById(arrived)) delivered.push(...page.map(rowIdOf));
  return { ...(await progressOf(batch)), delivered, next: open?.first ?? from };
}

/** Starts the lanes and, for as long as one call may take, waits until `untried` selects no row. */
export async function untilTried(
  { context, deliver }: Afterwards,
  lanes: string[],
  untried?: Grants,
) {
  const patience = AbortSignal.timeout(context.settings.outboundTimeoutMs + 1000);
  const isAnyLeft = () => untried?.select('id').limit(1).executeTakeFirst();
  await deliver(lanes);
  while (!patience.aborted && !context.stopping.aborted && (await isAnyLeft())) {
    await setTimeout(POLL_MS);
    await deliver();
  }
}

export async function deliverBatch(after: Afterwards, batch: string, waits: boolean) {
  const grants = grantsIn(after.context.database.reader).where('batch', '=', batch);
  const lanes = await grants.select(['kind', 'operatorId']).distinct().execute();
  const untried = grants.where('status', '=', 'pending').where('reason', 'is', null);
  await untilTried(after, lanes.map(laneOf), waits ? untried : undefined);
  return progressOf(grants);
}
