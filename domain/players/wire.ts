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

/** Whether this is one of the two. Their ids may end like a file's name. */
export const endsInFreeText = (path: string) => /^\/(players|rounds)\//.test(path);

/** What an erasure leaves in place of a name or a text. */
export const ERASED = '[erased]';

export interface Hold extends Player {
  /** Only for those who may open Players. */
  reason?: string;
  heldBy?: string;
  heldAt: string;
}

/** What a player's page says of their hold and their last erasure. */
export interface Privacy {
  hold: Hold | null;
  erasedAt: string | null;
}

export interface Erasure extends Player {
  id: number;
  erasedBy: string;
  erasedAt: string;
  /** False while its chat and logs are still being blanked. */
  isFinished: boolean;
}

export const ERASED_PARTS = [
  'messages',
  'mentions',
  'logs',
  'grants',
  'flags',
  'notes',
  'requests',
  'auditEntries',
] as const;

/** How many of each an erasure blanks. `mentions` are the messages of others that name the player. */
export type ErasureCounts = Record<(typeof ERASED_PARTS)[number], number>;
