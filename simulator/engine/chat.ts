import { randomUUID } from 'node:crypto';
import type { ChatCommand } from '../controls';
import type { Floor, Table } from './floor';
import type { Mirror, Outbox } from './platform';
import { inTurn, isBlocked, PLAYERS, type Player } from './players';

const REMEMBERED = 200;
const CROUPIER_LINES = ['Welcome to the table!', 'Place your bets, please', 'Well played'];
const CROUPIER_EVERY = 5;

/** Only the backlog gives these: a message is otherwise new, and said now. */
interface Stamp {
  id: string;
  at: string;
}

export function createChat(mirror: Mirror, floor: Floor, outbox: Outbox) {
  const counts = new Map<Player, number>();
  const commands: ChatCommand[] = [];

  function post(table: Table, fields: object, stamp?: Stamp) {
    const { id, at } = stamp ?? { id: randomUUID(), at: new Date().toISOString() };
    const dealerName = floor.dealerName(table) ?? undefined;
    outbox.add({ id, at, tableId: table.tableId, dealerName, ...fields });
  }

  /** Tells whether the player could speak. */
  function speak(player: Player, text?: string, stamp?: Stamp): boolean {
    const { uid: playerId, name: playerName, operatorId, tableId, lines } = player;
    const table = floor.get(tableId);
    const operator = mirror.get('operators', operatorId);
    if (!table || table.closed || !operator || operator.suspended) return false;
    if (isBlocked(mirror, player)) return false;
    const count = counts.get(player) ?? 0;
    const message = text ?? inTurn(lines, count);
    post(table, { type: 'user', message, operatorId, playerId, playerName }, stamp);
    counts.set(player, count + 1);
    return true;
  }

  return {
    commands,
    speak,
    countOf: (player: Player) => counts.get(player) ?? 0,
    announce: (table: Table, message: string) => post(table, { type: 'system', message }),
    receive(command: ChatCommand) {
      if (commands.push(command) > REMEMBERED) commands.shift();
    },
    /** The next player says something, and now and then the croupier answers. */
    chatter(turn: number, stamp?: Stamp) {
      const player = inTurn(PLAYERS, turn);
      if (!player || !speak(player, inTurn(player.lines, Math.floor(turn / PLAYERS.length)), stamp))
        return;
      const table = floor.get(player.tableId);
      if (table?.dealerId === undefined || turn % CROUPIER_EVERY !== 0) return;
      const reply = { type: 'admin', message: inTurn(CROUPIER_LINES, turn) };
      post(table, reply, stamp && { ...stamp, id: `${stamp.id}-reply` });
    },
  };
}

export type Chat = ReturnType<typeof createChat>;
