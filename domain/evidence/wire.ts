/** The audit's subject. An entry's key is the zip's SHA-256. */
export const EVIDENCE = 'evidence';
export const HASH_HEADER = 'X-Evidence-SHA256';

/** Of a player's pack. A round's pack has the limits of its page. */
export const MAX_PACK_DAYS = 92;
export const MAX_PACK_ITEMS = 5000;

export const SECRET = '[secret]';
export const OTHER_PLAYER = '[another player]';

export interface PackChoices {
  startDate?: string;
  endDate?: string;
  /** Of a round: keeps only this operator's players, or with `playerId` only one. */
  operatorId?: number;
  playerId?: string;
  /** Adds what is written for staff alone: reasons, flags and their notes. */
  internal?: boolean;
}
