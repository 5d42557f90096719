import { ok } from 'node:assert';
import type { Found, PlayerStory } from '../domain/players/story';
import { playerPath, roundPath } from '../domain/players/wire';
import * as data from './data';
import { byOperator } from './lists';
import { compared, medians, type Bench } from './timing';

// A player has some 200 messages and 200 entries. A round's page unpacks each block that holds one
// of its entries, so it slows as those are more spread out.

type Path = (turn: number) => string;

/** No two turns ask for the same, so that nothing is found in a cache of the turn before. */
const numberOf = (turn: number) => (turn * 7919) % data.PLAYERS;

const player: Path = (turn) =>
  playerPath({
    operatorId: data.operatorOf(numberOf(turn)),
    playerId: data.playerOf(numberOf(turn)).playerId,
  });

const [WARMING, TURNS] = [500, 500];

export async function storyPages({ api, times, report }: Bench): Promise<void> {
  const rounds = Math.floor((data.STORED * times) / data.ROUND_LENGTH) - 2;
  const roundId: Path = (turn) => `${1 + ((turn * 37) % data.TABLES)}-${(turn * 101) % rounds}`;
  const search = (text: Path) => (turn: number) => `/players?q=${text(turn)}`;

  // A figure means nothing unless the answer has something in it.
  const { names, timeline } = await api.json<PlayerStory>(player(1));
  ok(names.length > 0 && timeline.next !== null);
  ok((await api.json<Found>(search(roundId)(1))).rounds.length > 0);

  async function against(path: Path, turns: number, first = 0) {
    const calls = [path, byOperator].map((each) => (turn: number) => api.drain(each(first + turn)));
    const [own = 0, usual = 0] = await medians(calls, turns);
    return { own, usual };
  }
  await medians([(turn) => api.drain(byOperator(turn))], 2000);

  const pages: Record<string, Path> = {
    "A player's page": player,
    "A round's page": (turn) => roundPath(roundId(turn)),
  };
  for (const [name, path] of Object.entries(pages)) {
    await against(path, WARMING);
    const { own, usual } = await against(path, TURNS, WARMING);
    report(`${name} (≤ 10×)`, compared(own, usual), own <= usual * 10);
  }

  const searches: Record<string, Path> = {
    "a round's id": roundId,
    "a player's id": (turn) => data.playerOf(numberOf(turn)).playerId,
    'a name': (turn) => data.playerOf(numberOf(turn)).playerName,
    'a part of many names': (turn) => data.playerOf(numberOf(turn)).playerName.slice(0, 3),
  };
  for (const [name, text] of Object.entries(searches)) {
    const { own, usual } = await against(search(text), 30, WARMING + TURNS);
    report(`The palette's search for ${name}`, compared(own, usual));
  }
}
