import type { Values } from '../../../../core/values';
import { callCommand, type GameCommand } from '../../../outbound/game';
import type { Adapter, Errand } from './adapter';

// Where no vendor protocol is known, the customer's game back end is asked to do it.

export async function commandGame(
  { settings, grant, actor }: Errand,
  command: GameCommand,
  fields: Values,
) {
  const { reference, operatorId } = grant;
  const id = `${command} ${reference}`;
  await callCommand(settings, command, { id, actor, reference, operatorId, ...fields });
  return undefined;
}

// The engine should carry out a repeated id once. Money is not staked on that: a person decides.
const THROUGH_GAME = { repeatIsSafe: false, needs: {}, needsGame: () => true };

export const altente: Adapter = {
  ...THROUGH_GAME,
  send(errand) {
    const { playerId, currency, gameNumber, stake, count, end } = errand.terms;
    const fields = { gameId: gameNumber, betAmount: stake, rounds: count, expiresAt: end };
    return commandGame(errand, 'altente-freespins', { playerId, currency, ...fields });
  },
  cancel: (errand) => commandGame(errand, 'altente-cancel', {}),
};

export const chips: Adapter = {
  ...THROUGH_GAME,
  send(errand) {
    const { playerId, currency, game, value, end } = errand.terms;
    const fields = { gameId: game, amount: value, expiresAt: end };
    return commandGame(errand, 'free-chips', { playerId, currency, ...fields });
  },
};
