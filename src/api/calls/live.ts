import { asText, isKey, isObject, type Values } from '../../../core/values';
import { STREAM_QUALITIES } from '../../../domain/live/wire';
import { ApiError } from '../ApiError';
import { getConfig } from '../config';
import { request, type Call } from '../http';
import { itemsOf } from './loose';

export type TableAction = 'open' | 'close';

export interface ByTable {
  tables: Values;
  rounds?: Values;
}

export interface Feed {
  id: string;
  tableId: string;
  name: string;
  closed: boolean;
  /** Its name on the streaming host. */
  stream?: string;
}

function feedOf({ id, _id, tableId, name, closed, streams }: Values): Feed {
  const names = STREAM_QUALITIES.map((quality) => isObject(streams) && streams[quality]);
  return {
    id: asText(id ?? _id ?? tableId),
    tableId: asText(tableId),
    name: asText(name) || asText(tableId),
    closed: closed === true || closed === 1,
    stream: names.filter(isKey).map(String).find(Boolean),
  };
}

/** An existing back end wants the fixed api key in some bodies. The bundled server adds it itself. */
export const fixedKey = (name = 'apiKey'): Values => ({ [name]: getConfig().apiKey });

/** A switch is never a retry: the answer to an earlier try would leave a colleague's change standing. */
export const newCommand = (call: Call) => ({ ...call, idempotencyKey: undefined, command: true });

const inPath = (tableId: unknown) => encodeURIComponent(asText(tableId));

function callsFor(key: () => Values, game: { anonymous: boolean }) {
  const askGame = (method: string, path: string, call: Call) =>
    request(path, {
      ...call,
      ...game,
      method,
      base: getConfig().gameUrl,
      body: method === 'POST' ? key() : undefined,
    });

  async function byTable(method: string, path: string, call: Call): Promise<ByTable> {
    const answer = await askGame(method, path, call);
    if (isObject(answer) && isObject(answer.tables))
      return { tables: answer.tables, rounds: isObject(answer.rounds) ? answer.rounds : undefined };
    throw new ApiError(502, { message: 'The game back end gave an answer that makes no sense.' });
  }
  const order = (path: string, body: Values, call: Call) =>
    request(path, { ...call, method: 'POST', command: true, body: { ...key(), ...body } });

  return {
    getTableStatuses: (_: void, call: Call) =>
      byTable('GET', '/game-session/table-statuses/', call),
    /** Each table's croupier by its id, or null. */
    getDealerNames: async (_: void, call: Call) =>
      (await byTable('POST', '/croupier/admin-dealer-names/', call)).tables,
    /** Empty if the answer has none. */
    async getVideoToken(tableId: string, call: Call) {
      const answer = await askGame('POST', `/croupier/admin-video-secure/${inPath(tableId)}`, call);
      return isObject(answer) && typeof answer.jwt === 'string' ? answer.jwt : '';
    },
    logOutCroupier: (tableId: unknown, call: Call) =>
      order(`/tables/logout-croupier/${inPath(tableId)}`, {}, call),
    cancelRound: ({ tableId, roundId }: { tableId: unknown; roundId?: string }, call: Call) =>
      order(`/tables/cancel-round/${inPath(tableId)}`, { roundId }, call),
  };
}

export const existing = {
  // Its game back end gets the key, and never the user's token.
  ...callsFor(fixedKey, { anonymous: true }),
  switchTable: ({ tableId, action }: { tableId: unknown; action: TableAction }, call: Call) =>
    request(`/tables/${inPath(tableId)}/${action}Hand`, { ...newCommand(call), method: 'PUT' }),
  /** Undefined when the answer is no list. */
  async getStreams(_: void, call: Call) {
    const items = itemsOf(await request('/streams', call))?.filter(isObject);
    return items?.filter(({ tableId }) => isKey(tableId)).map(feedOf);
  },
  getLogs: async (query: Values, call: Call) =>
    itemsOf(await request('/logger', { ...call, query }))?.filter(isObject),
};

export const bundled = {
  ...callsFor(() => ({}), { anonymous: false }),
  /** Cancel round takes the round that it is meant for. */
  namesRounds: true,
  /** The aggregators and the streams' address are among the server's own settings. */
  hasLiveSettings: true,
};
