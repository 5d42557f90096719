/** A player is always one operator's: the same id at another operator is someone else. */
export interface Player {
  operatorId: number;
  playerId: string;
}

/** The page whose rights hold (`edit`) and erase (`remove`) a player. Reading takes each part's own page. */
export const PLAYERS_PAGE = '/players';

/** In the console and in the API alike. */
export const playerPath = ({ operatorId, playerId }: Player) =>
  `${PLAYERS_PAGE}/${operatorId}/${encodeURIComponent(playerId)}`;

export const roundPath = (roundId: string) => `/rounds/${encodeURIComponent(roundId)}`;

/** What an erasure leaves in place of a name or a text. */
export const ERASED = '[erased]';
