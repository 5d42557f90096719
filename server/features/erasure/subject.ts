import type { Values } from '../../../core/values';
import { erasureFault } from '../../../domain/players/erasureFaults';
import { type Player } from '../../../domain/players/wire';
import type { Work } from '../../context';
import { announce } from '../../engine/announce';
import type { Plan } from '../../engine/planning';
import { Refusal } from '../../refusal';
import { asSystem } from '../../scope';
import { blocksFor } from '../chat/blocks';
import { grantsIn } from '../grants/ledger';
import { eachOfPlayer } from '../logs/reading';
import { messagesOf, playerAt } from '../players/rows';

export const PLAYERS = 'players';
export const tags = ['Players'];

const unknown = () => new Refusal(404, erasureFault('erasure.unknown'));

/** A hold and an erasure reach every table. */
export function subjectIn(work: Work, address: Record<keyof Player, string>): Player {
  if (work.actor.scope.table) throw new Refusal(403, erasureFault('erasure.allTables'));
  return playerAt(work, address, unknown);
}

/** So that a mistyped id does not pass for a player who is now safe, or erased. */
export async function needStored({ context, db }: Work, player: Player) {
  const [work, blocked] = [asSystem(context, db), { ...player, partnerId: player.operatorId }];
  let isStored = Boolean(
    (await messagesOf(work, player).select('id').limit(1).executeTakeFirst()) ??
    (await grantsIn(db)
      .select('id')
      .where((eb) => eb.and(player))
      .limit(1)
      .executeTakeFirst()) ??
    (await blocksFor(work, [blocked]))(blocked),
  );
  if (!isStored) await eachOfPlayer(work, player, () => (isStored = true));
  if (!isStored) throw unknown();
}

export const announcePlayer = (work: Work, { operatorId }: Player) =>
  announce(work, PLAYERS, [{ many: true, operator: [operatorId] }]);

export const about = (player: Player, details: Values = {}) =>
  ({
    event: {
      resource: PLAYERS,
      key: `${player.operatorId}/${player.playerId}`,
      details: Object.assign(details, player),
    },
    weigh: () => ({ rows: 1, scope: { table: [], operator: [player.operatorId] } }),
  }) satisfies Plan;
