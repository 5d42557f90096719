import { REQUESTS } from '../../../core/approvals';
import type { Context, Job } from '../../context';
import { BRIEF } from '../../db/database';
import { headOf } from '../../engine/audit/chain';
import { operationNamed } from '../../engine/submit';
import { takingTurns } from '../../pace';
import { revert } from './revert';
import { alone, recheck, runIfDue } from './run';
import { findRequest, OPEN, requestsIn } from './store';

// What is kept in memory here is only a brake. The table alone decides what runs.

/** Saves take turns in any case. Commands have places of their own, since they wait for another system. */
const AT_ONCE = { saves: 4, commands: 500 };
const REST_AFTER_ERROR_MS = 5000;

/** Starts what is due, and waits for none of it. */
export function clock(context: Context): Job {
  const { reader } = context.database;
  const busyUntil = new Map<number, number>();
  const inTurn = { saves: takingTurns(AT_ONCE.saves), commands: takingTurns(AT_ONCE.commands) };

  async function tend(id: number) {
    if (context.stopping.aborted) return;
    const request = await findRequest(reader, id);
    if (OPEN.includes(request.state)) await runIfDue(context, request);
    else if ((request.dueAt ?? Infinity) <= Date.now())
      await alone(context, request, () => revert(context, request));
  }

  async function run() {
    for (const [id, until] of busyUntil) if (until <= performance.now()) busyUntil.delete(id);
    const due = await requestsIn(reader)
      .select(['id', 'operation'])
      .where('dueAt', '<=', Date.now())
      .orderBy('dueAt')
      .orderBy('id')
      .limit(busyUntil.size + 1000)
      .modifyEnd(BRIEF)
      .execute();
    for (const { id, operation } of due.filter((each) => !busyUntil.has(each.id))) {
      busyUntil.set(id, Infinity);
      const kind = operationNamed(context, operation)?.isCommand ? 'commands' : 'saves';
      const tending = inTurn[kind](kind, () => tend(id)).then(
        () => busyUntil.delete(id),
        (error: unknown) => {
          busyUntil.set(id, performance.now() + REST_AFTER_ERROR_MS);
          context.log.warn({ err: error, request: id }, 'a request could not be carried out');
        },
      );
      context.inBackground(tending);
    }
  }
  return { everyMs: 250, run };
}

/** Some things lapse with no entry in the audit, such as a token or a grant's end date. */
const RECHECK_ANYWAY_MS = 5 * 60_000;

/** Plans the open requests again after any change, so that an author soon learns of a stale one. */
export function watch(context: Context): Job {
  const { reader } = context.database;
  let checks = new Map<number, { head: number; at: number; restsUntil: number }>();

  const isChangedSince = (head: number) =>
    reader
      .selectFrom('sys_audit_entries')
      .select('id')
      .where('id', '>', head)
      .where('operation', 'is not', null)
      .where('action', 'not in', ['reveal', 'export', 'chat-message'])
      .where('resource', '<>', REQUESTS)
      .limit(1)
      .executeTakeFirst();

  async function run() {
    const open = await requestsIn(reader)
      .select(['id', 'plannedAt'])
      .where('state', 'in', OPEN)
      .orderBy('id')
      .modifyEnd(BRIEF)
      .execute();
    const started = { at: performance.now(), restsUntil: 0 };
    checks = new Map(
      open.map(({ id, plannedAt: head }) => [id, checks.get(id) ?? { head, ...started }]),
    );
    const latest = open[0] ? await headOf(reader) : 0;
    for (const [id, last] of checks) {
      const began = performance.now();
      if (context.stopping.aborted || began < last.restsUntil) continue;
      const isChanged = last.head < latest && (await isChangedSince(last.head));
      last.head = latest;
      if (!isChanged && began < last.at + RECHECK_ANYWAY_MS) continue;
      await recheck(context, await findRequest(reader, id)).catch((error: unknown) =>
        context.log.warn({ err: error, request: id }, 'a request could not be checked'),
      );
      // All of them together take at most a fifth of the time.
      last.at = performance.now();
      last.restsUntil = last.at + 4 * open.length * (last.at - began);
    }
  }
  return { everyMs: 500, run };
}
