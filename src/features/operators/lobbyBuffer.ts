import { isObject } from '../../../core/values';
import { LOBBY_TYPES } from '../../../schemas/engineSettings';
import { stored } from '../../api/stored';

export interface Lobby {
  orderTables: number[];
  orderGroups: string[];
}

const isSetOf = (list: unknown, accepts: (item: unknown) => boolean) =>
  Array.isArray(list) && list.every(accepts) && new Set(list).size === list.length;

const isLobby = (found: unknown): found is Lobby =>
  isObject(found) &&
  isSetOf(found.orderTables, Number.isSafeInteger) &&
  isSetOf(found.orderGroups, (type) => LOBBY_TYPES.some((known) => known === type));

/** What Copy leaves for Paste, in any tab. Anything else found there counts as nothing. */
export const lobbyBuffer = stored<Lobby | undefined>('lobbyBuffer', (found) =>
  isLobby(found) ? found : undefined,
);
