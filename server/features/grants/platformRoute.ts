import { Type, type Static } from 'typebox';
import { OUTCOMES } from '../../../domain/grants/wire';
import type { Db } from '../../db/database';
import { withdraw } from '../../engine/outbox/outbox';
import { sideWrite } from '../../engine/sideWrite';
import { closedInputOf } from '../../store/input';
import { BATCH, batchRoute, ForeignId } from '../platform/routeOptions';
import { because, grantByReference, updateGrants } from './ledger';

const Outcome = Type.Object({
  reference: ForeignId,
  state: Type.Enum(OUTCOMES),
  roundsLeft: Type.Optional(Type.Integer({ minimum: 0 })),
});

const batch = closedInputOf({ outcomes: Type.Array(Outcome, BATCH) });

/** A grant only moves forward, so a repeat or a late outcome changes nothing. */
async function take(db: Db, { reference, state, roundsLeft }: Static<typeof Outcome>) {
  const grant = await grantByReference(db, reference);
  if (!grant || grant.kind === 'campaign') return 'unmatched';
  const hasEnded = grant.outcome !== null && grant.outcome !== 'active';
  const left = Math.min(grant.roundsLeft ?? Infinity, roundsLeft ?? Infinity);
  const next = { outcome: state, roundsLeft: left === Infinity ? null : left };
  if (hasEnded || (grant.outcome === state && grant.roundsLeft === next.roundsLeft))
    return 'repeated';
  // That the game has seen it shows that it arrived.
  if (grant.status === 'pending') await withdraw(db, [reference]);
  await updateGrants(db)
    .set({ ...next, status: 'delivered', ...because(null) })
    .where('id', '=', grant.id)
    .execute();
  return 'stored';
}

const SUMMARY = 'Report how far free spins or chips have been played';

export const outcomesRoute = batchRoute('/freespin-outcomes', SUMMARY, {
  input: batch,
  more: { unmatched: { type: 'array', items: ForeignId } },
  store: (context, { outcomes }) =>
    sideWrite(context, 'upkeep', async (db) => {
      const answer = { stored: 0, repeated: 0, unmatched: [] as string[] };
      for (const outcome of outcomes) {
        const result = await take(db, outcome);
        if (result === 'unmatched') answer.unmatched.push(outcome.reference);
        else answer[result] += 1;
      }
      return answer;
    }),
});
