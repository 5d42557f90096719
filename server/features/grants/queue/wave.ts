import { sql } from 'kysely';
import { SYSTEM, type Context } from '../../../context';
import type { Db } from '../../../db/database';
import { readMeta, writeMeta } from '../../../db/meta';
import { findByKeys } from '../../../store/query';
import { ledger, termsOf, type GrantRow } from '../ledger';
import { attempt, doubt, refusal, type Verdict } from './attempt';

/** One provider's grants for one operator. A lane that is stuck holds up no other. */
export type Lane = Pick<GrantRow, 'kind' | 'operatorId'>;

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 5 * 60_000;
const LEASE_MARGIN_MS = 3000;

export const waitAfter = (failures: number) =>
  Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (failures - 1));

const pauseOf = ({ kind, operatorId }: Lane) => `grants pause ${kind} ${operatorId}`;

const pausedUntil = async (db: Db, lane: Lane) => Number((await readMeta(db, pauseOf(lane))) ?? 0);

/** A `Retry-After` is stored, so that it also holds new grants, other instances and the next start. */
async function putOffIfPaused({ database }: Context, lane: Lane) {
  const until = await pausedUntil(database.reader, lane);
  if (until <= Date.now()) return false;
  const when = new Date(until).toISOString().slice(0, 19).replace('T', ' ');
  await ledger(database.writer)
    .updateTable('grants')
    .set({ dueAt: until, reason: `The other side asked for a pause until ${when} UTC` })
    .where((eb) => eb.and({ status: 'pending', kind: lane.kind, operatorId: lane.operatorId }))
    .where('dueAt', '<', until)
    .execute();
  return true;
}

/** The status is checked again by the update, so two instances never take the same grant. */
function claim({ database, settings }: Context, { kind, operatorId }: Lane, size: number) {
  const db = ledger(database.writer);
  const due = db
    .selectFrom('grants')
    .select('id')
    .where((eb) => eb.and({ status: 'pending', kind, operatorId }))
    .where('dueAt', '<=', Date.now())
    .orderBy('dueAt', (by) => by.asc().nullsFirst())
    .orderBy('id')
    .limit(size);
  return db
    .updateTable('grants')
    .set({
      status: 'sending',
      attempts: sql`attempts + 1`,
      dueAt: Date.now() + 2 * settings.outboundTimeoutMs + LEASE_MARGIN_MS,
    })
    .where('id', 'in', due)
    .where('status', '=', 'pending')
    .returningAll()
    .execute();
}

async function record(db: Db, grant: GrantRow, { status, reason, inDoubt, code }: Verdict) {
  const { id, kind, attempts } = grant;
  const { numUpdatedRows } = await ledger(db)
    .updateTable('grants')
    .set({
      status,
      reason,
      inDoubt,
      code,
      dueAt: status === 'pending' ? Date.now() + waitAfter(attempts) : null,
    })
    .where((eb) => eb.and({ id, attempts, status: 'sending' }))
    .executeTakeFirstOrThrow();
  if (kind !== 'campaign' || numUpdatedRows === 0n) return;
  const forPlayers = {
    delivered: { dueAt: Date.now(), reason: null },
    refused: { status, reason: `The campaign was refused: ${reason}` },
  }[status as string] ?? { reason };
  await ledger(db)
    .updateTable('grants')
    .set(forPlayers)
    .where((eb) => eb.and({ campaignId: id, status: 'pending' }))
    .execute();
}

async function extendPause(db: Db, lane: Lane, until: number) {
  if (until > (await pausedUntil(db, lane))) await writeMeta(db, pauseOf(lane), String(until));
}

const recordAll = ({ database }: Context, verdicts: (readonly [GrantRow, Verdict])[]) =>
  database.writer.transaction().execute(async (db) => {
    for (const [grant, verdict] of verdicts) await record(db, grant, verdict);
    for (const [grant, { retryAt }] of verdicts) if (retryAt) await extendPause(db, grant, retryAt);
  });

async function campaignCodes(db: Db, grants: GrantRow[]) {
  const ids = grants.flatMap(({ campaignId }) => campaignId ?? []);
  const campaigns = ledger(db).selectFrom('grants').select(['id', 'code']).where('id', 'in', ids);
  return new Map(
    (ids.length > 0 ? await campaigns.execute() : []).map(({ id, code }) => [id, code]),
  );
}

/** Claims only what goes out at once, so a crash leaves no more in doubt than was in flight. */
export async function sendWave(context: Context, lane: Lane, size: number): Promise<Verdict[]> {
  const { settings, catalog, database } = context;
  if (await putOffIfPaused(context, lane)) return [];
  const work = { context, db: database.reader, actor: SYSTEM };
  const operators = await findByKeys(work, catalog.get('operators'), [lane.operatorId]);
  const operator = operators.get(lane.operatorId);
  const grants = await claim(context, lane, size);
  if (grants.length === 0) return [];
  const codes = await campaignCodes(work.db, grants);
  const verdicts = await Promise.all(
    grants.map(async (grant) => {
      if (!operator) return [grant, refusal(grant, 'The operator was removed')] as const;
      const campaignCode = codes.get(grant.campaignId ?? 0);
      const errand = {
        settings,
        operator,
        grant,
        terms: termsOf(grant),
        actor: grant.createdBy,
        campaignCode,
      };
      return [grant, await attempt(errand)] as const;
    }),
  );
  await recordAll(context, verdicts);
  return verdicts.map(([, verdict]) => verdict);
}

/** Takes up the grants whose sender stopped before it could write down the answer. */
export async function recoverLost(context: Context): Promise<void> {
  const lost = await ledger(context.database.reader)
    .selectFrom('grants')
    .selectAll()
    .where('status', '=', 'sending')
    .where('dueAt', '<', Date.now())
    .execute();
  // In one order, so that two instances cannot wait for each other.
  lost.sort((a, b) => a.id - b.id);
  if (lost.length === 0) return;
  const reason = 'The server stopped while this was being sent';
  await recordAll(
    context,
    lost.map((grant) => [grant, doubt(grant, reason)]),
  );
}
