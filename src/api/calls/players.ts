import type { Values } from '../../../core/values';
import type { Found, PlayerStory } from '../../../domain/players/story';
import { playerPath, PLAYERS_PAGE, type Player } from '../../../domain/players/wire';
import { request, type Call } from '../http';

export const bundled = {
  getPlayer: ({ query, ...player }: Player & { query?: Values }, call: Call) =>
    request(playerPath(player), { ...call, query }) as Promise<PlayerStory>,
  getFound: (q: string, call: Call) =>
    request(PLAYERS_PAGE, { ...call, query: { q } }) as Promise<Found>,
};
