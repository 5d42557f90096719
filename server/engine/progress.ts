import { CANCELED, type ProgressReport } from '../../core/wire';
import type { Actor, Context } from '../context';
import type { Db } from '../db/database';
import { digestOf } from '../digest';
import { serverFault } from '../faults';
import { Refusal } from '../refusal';
import type { Progress } from '../submitOptions';
import { openAside } from './outbox/outbox';
import { UNWATCHED } from './planning';

// The question may reach another instance, and a bulk change holds the usual writer. So long work
// tells how far it is, and learns that it is canceled, in a row that is kept aside.

const TICK_MS = 250;
/** A row that is not renewed was left by a server that has stopped, or names no call. */
const KEPT_MS = 60_000;

const NOTHING: ProgressReport = { stage: null, done: 0, total: null };

/** Nobody can name another's call. */
const rowIdOf = (actor: Actor, id: string) => digestOf([actor.id, id]);

function save(db: Db, id: string, values: { report: string } | { canceled: 1 }) {
  const row = { ...values, expiresAt: Date.now() + KEPT_MS };
  return db
    .insertInto('sys_progress')
    .values({ id, report: null, canceled: 0, ...row })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .returning('canceled')
    .executeTakeFirstOrThrow();
}

export async function readProgress(context: Context, actor: Actor, id: string) {
  const row = await (
    await openAside(context)
  )
    .selectFrom('sys_progress')
    .select('report')
    .where('id', '=', rowIdOf(actor, id))
    .where('expiresAt', '>', Date.now())
    .executeTakeFirst();
  return row?.report ? (JSON.parse(row.report) as ProgressReport) : NOTHING;
}

/** The call's own answer says whether this came in time. */
export async function cancelWork(context: Context, actor: Actor, id: string): Promise<void> {
  await save(await openAside(context), rowIdOf(actor, id), { canceled: 1 });
}

/** Runs a call that its caller has named `id`. One that ends within a tick writes nothing. */
export async function withProgress<Result>(
  context: Context,
  actor: Actor,
  id: string | undefined,
  run: (progress: Progress) => Promise<Result>,
): Promise<Result> {
  if (!id) return run(UNWATCHED);
  const rowId = rowIdOf(actor, id);
  let report: ProgressReport = { ...NOTHING, stage: 'waiting' };
  let [isCanceled, isTicking] = [false, false];
  let lastTick: Promise<void> | undefined;

  async function tick() {
    isTicking = true;
    const saved = await save(await openAside(context), rowId, { report: JSON.stringify(report) });
    [isCanceled, isTicking] = [saved.canceled === 1, false];
  }
  // The work does not depend on being watched.
  const tryTick = () => (lastTick = tick().catch(() => void (isTicking = false)));

  function stopIfCanceled() {
    if (isCanceled) throw new Refusal(409, serverFault('change.canceled'), { code: CANCELED });
  }

  async function forget() {
    await lastTick;
    const rows = (await openAside(context)).deleteFrom('sys_progress');
    await rows.where((eb) => eb('id', '=', rowId).or('expiresAt', '<=', Date.now())).execute();
  }

  const timer = setInterval(() => void (isTicking || tryTick()), TICK_MS);
  try {
    return await run({
      begin(stage) {
        stopIfCanceled();
        report = { ...NOTHING, stage };
      },
      expect: (total) => void (report.total = total),
      advance(count = 1) {
        stopIfCanceled();
        report.done += count;
      },
      async needWanted() {
        if (lastTick) await lastTick.then(tryTick);
        stopIfCanceled();
      },
    });
  } finally {
    clearInterval(timer);
    if (lastTick) context.inBackground(forget());
  }
}
