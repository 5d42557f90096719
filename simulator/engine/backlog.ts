import type { Chat } from './chat';
import { inTurn, PLAYERS, REGULAR } from './players';
import type { Wallet } from './wallet';

const STEP_MS = 15 * 60 * 1000;
const STEPS = 96;
const ROUND_MS = 30_000;

/** The last day's play. Its ids come from the clock, so what a restart posts again is stored once. */
export function postBacklog(chat: Chat, wallet: Wallet) {
  const last = Math.floor((Date.now() - ROUND_MS) / STEP_MS);
  for (let step = last - STEPS + 1; step <= last; step++) {
    const time = step * STEP_MS;
    chat.chatter(step, { id: `backlog-${step}`, at: new Date(time).toISOString() });

    const player = step % 2 === 0 ? REGULAR : inTurn(PLAYERS, (step - 1) / 2);
    if (!player) continue;
    for (const bet of wallet.bet(player, `${player.tableId}-${step}`, step, new Date(time)))
      wallet.settle(bet, step, new Date(time + ROUND_MS));
  }
}
