import { DETAILS } from '../../../core/audit/wire';
import type { Fault } from '../../../core/faults/fault';
import { asList, sameValue, type Values } from '../../../core/values';
import { approvalFault } from '../../../domain/approvalFaults';
import type { Context, Work } from '../../context';
import { restoreEntries } from '../../engine/audit/chain';
import type { Operation, Opposite } from '../../engine/operation';
import { unauditedCommands } from '../../engine/outbox/commandAudit';
import { operationNamed } from '../../engine/submit';
import { resourceNamed } from '../../store/query';
import { changeRequestIn } from '../audit/entries';
import { operationOf } from './rehearsal';
import { findRequest, outlineOf, type Request } from './store';

// Whether a request is still what holds a table closed or an aggregator paused. The audit tells.

/** One thing that a request has stopped. */
export interface Stop {
  request: Request;
  key: string;
  opposite: Opposite;
  starting: Operation;
}

/** Undefined unless the request is for a command that has an opposite. */
export function stopsOf(context: Context, request: Request): Stop[] | undefined {
  const { opposite } = operationNamed(context, request.operation) ?? {};
  if (!opposite) return undefined;
  const starting = operationOf(context, opposite.name);
  return outlineOf(context, request).stops.map((key) => ({ request, key, opposite, starting }));
}

/** A command for it is out or has only just ended, so the audit does not tell all yet. */
export async function isUnsettled(
  { context }: Pick<Work, 'context'>,
  { request, key, starting }: Stop,
) {
  return (await unauditedCommands(context)).some(
    ({ event, submission }) =>
      event?.resource === request.resource &&
      (event.key ?? key) === key &&
      [request.action, starting.action].includes(submission.operation.action),
  );
}

/** The orders to stop and to start it, newest first. */
async function* ordersFor({ db }: Work, { request, key, opposite, starting }: Stop) {
  const orders = db
    .selectFrom('sys_audit_entries as entry')
    .innerJoin('sys_audit_items as item', (join) =>
      join.onRef('item.entryId', '=', 'entry.id').on('item.position', '=', 0),
    )
    .select([
      'entry.id',
      'action',
      'actor',
      'actorId',
      'request',
      'entry.key',
      'item.resource',
      'after',
    ])
    .where('entry.resource', '=', request.resource)
    .where((eb) => eb('entry.key', '=', key).or('entry.key', 'is', null))
    .where('action', 'in', [request.action, starting.action])
    .orderBy('entry.id', 'desc')
    .limit(20);
  for (let page = await orders.execute(); page[0];) {
    for (const { after, resource, ...order } of page) {
      const details = resource === DETAILS ? (JSON.parse(after ?? '{}') as Values) : undefined;
      if (order.key === null && !opposite.keysIn(details ?? {}).includes(key)) continue;
      const isStop = order.action === request.action;
      const failed = details?.unconfirmed;
      const isConfirmed = failed
        ? !asList(failed).some((each) => sameValue(each, opposite.inputFor(key)))
        : details?.confirmed !== false;
      yield { ...order, isStop, isConfirmed, changedState: !details };
    }
    page = await orders.where('entry.id', '<', page.at(-1)?.id ?? 0).execute();
  }
}

/** A request whose own time is over holds nothing, so the last of several starts it again. */
async function isOver({ db }: Work, entryRequest: string | null, at: number) {
  const id = changeRequestIn(entryRequest);
  const revertAt = id === null ? null : (await findRequest(db, id)).revertAt;
  return revertAt !== null && Date.parse(revertAt) <= at;
}

/** Why the revert must leave it as it is. With `done`, an earlier try has started it already. */
export async function whyNotStart(work: Work, stop: Stop): Promise<Fault | 'done' | undefined> {
  const { request } = stop;
  const at = Math.max(Date.now(), Date.parse(request.revertAt ?? ''));
  let [ownEntry, wasRunning] = [0, false];
  let other: Fault | undefined;
  for await (const order of ordersFor(work, stop)) {
    const { id: entry, actor: user, isStop } = order;
    const isOwn = changeRequestIn(order.request) === request.id;
    if (!isStop && !order.isConfirmed) continue;
    if (!isStop && ownEntry) break;
    if (!isStop) return isOwn ? 'done' : approvalFault('revert.started', { user });
    wasRunning ||= order.changedState;
    if (isOwn) ownEntry = entry;
    // The server's own entry only says that an unconfirmed order was carried out after all.
    else if (order.actorId !== null && !(await isOver(work, order.request, at)))
      other ??= approvalFault('revert.heldByOther', { user, entry });
  }
  if (other) return other;
  if (await restoreEntries(work.db).where('id', '>', ownEntry).executeTakeFirst())
    return approvalFault('revert.restored');
  // Only a record keeps a state, which tells whether it was stopped before any of these orders.
  const isOurs = ownEntry > 0 && (wasRunning || !resourceNamed(work, request.resource));
  return isOurs ? undefined : approvalFault('revert.wasStopped');
}
