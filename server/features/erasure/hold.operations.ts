import { Type } from 'typebox';
import { MAX_REASON_LENGTH } from '../../../core/wire';
import { erasureFault } from '../../../domain/players/erasureFaults';
import { PLAYERS_PAGE } from '../../../domain/players/wire';
import { defineOperation } from '../../engine/operation';
import { fieldError, Refusal } from '../../refusal';
import { closedInputOf } from '../../store/input';
import { holdOf, presentHold, tables } from './store';
import { about, announcePlayer, needStored, subjectIn, PLAYERS, tags } from './subject';

const hold = defineOperation({
  name: `${PLAYERS}.hold`,
  action: 'hold',
  http: `POST ${PLAYERS_PAGE}/:operatorId/:playerId/hold`,
  access: { pages: [PLAYERS_PAGE] },
  describe: { tags, summary: 'Put a player on hold, which stops erasure and retention' },
  input: closedInputOf({
    reason: Type.Optional(
      Type.String({ maxLength: MAX_REASON_LENGTH, description: 'Or send it as `X-Reason`.' }),
    ),
  }),
  neverHeld: true,
  onlyNow: true,
  prepare: (read, input) => needStored(read, subjectIn(read, input)),
  async plan(read, input) {
    const [player, reason] = [subjectIn(read, input), input.reason ?? read.reason];
    if (!reason) throw fieldError({ reason: erasureFault('erasure.holdReason') });
    const earlier = await holdOf(read.db, player);
    if (earlier)
      throw new Refusal(409, erasureFault('erasure.heldAlready', { user: earlier.heldBy }));
    const row = { ...player, reason, heldBy: read.actor.username, heldAt: read.now };
    return {
      ...about(player),
      reason,
      async write(work) {
        await tables(work.db).insertInto('player_holds').values(row).execute();
        announcePlayer(work, player);
      },
      // An answer is kept for its idempotency key, so it does without the reason.
      answer: () => ({ ...presentHold(read.actor, row), reason: undefined }),
    };
  },
});

const release = defineOperation({
  name: `${PLAYERS}.release`,
  action: 'release-hold',
  http: `DELETE ${PLAYERS_PAGE}/:operatorId/:playerId/hold`,
  access: { pages: [PLAYERS_PAGE] },
  describe: { tags, summary: "Release a player's hold" },
  async plan(read, input) {
    const player = subjectIn(read, input);
    const stored = await holdOf(read.db, player);
    if (!stored) throw new Refusal(409, erasureFault('erasure.notHeld'));
    // An approval must not carry over to a later hold.
    read.reliedOn.push(stored.heldAt);
    return {
      ...about(player),
      async write(work) {
        await tables(work.db)
          .deleteFrom('player_holds')
          .where((eb) => eb.and(player))
          .execute();
        announcePlayer(work, player);
      },
    };
  },
});

export default [hold, release];
