import { itemsOf } from '../../../core/loose';
import { asText, isKey, isObject, type Values } from '../../../core/values';
import type { FloorView } from '../../../domain/live/floor';
import { STREAM_QUALITIES } from '../../../domain/live/wire';
import { ApiError } from '../ApiError';
import { getConfig } from '../config';
import { post, request, type Call } from '../http';

export type TableAction = 'open' | 'close';

export interface ByTable {
  tables: Values;
  rounds?: Values;
}

export type Feed = ReturnType<typeof feedOf>;

function feedOf({ id, _id, tableId, name, closed, streams }: Values) {
  const names = STREAM_QUALITIES.map((quality) => isObject(streams) && streams[quality]);
  return {
    id: asText(id ?? _id ?? tableId),
    tableId: asText(tableId),
    name: asText(name) || asText(tableId),
    closed: closed === true || closed === 1,
    /** Its name on the streaming host. */
    stream: names.filter(isKey).map(String).find(Boolean),
  };
}

/** An existing back end wants the fixed api key in some bodies. The bundled server adds it itself. */
export const fixedKey = (name = 'apiKey'): Values => ({ [name]: getConfig().apiKey });

/** A switch is never a retry: the answer to an earlier try would leave a colleague's change standing. */
export const newCommand = (call: Call) => ({ ...call, idempotencyKey: undefined, command: true });

const inPath = (tableId: unknown) => encodeURIComponent(asText(tableId));

function callsFor(key: () => Values, { anonymous }: { anonymous: boolean }) {
  function askGame(method: string, path: string, call: Call) {
    const body = method === 'POST' ? key() : undefined;
    return request(path, { ...call, anonymous, method, base: getConfig().gameUrl, body });
  }

  async function byTable(method: string, path: string, call: Call): Promise<ByTable> {
    const answer = await askGame(method, path, call);
    if (isObject(answer) && isObject(answer.tables))
      return { tables: answer.tables, rounds: isObject(answer.rounds) ? answer.rounds : undefined };
    throw new ApiError(502, { message: 'The game back end gave an answer that makes no sense.' });
  }
  const order = (path: string, body: Values, call: Call) =>
    post(path, { ...key(), ...body }, { ...call, command: true });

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
  getFloor: (_: void, call: Call) => request('/floor', call) as Promise<FloorView>,
  /** It tells of changes through `/events`. */
  pushes: true,
  /** Cancel round takes the round that it is meant for. */
  namesRounds: true,
  /** The aggregators and the streams' address are among the server's own settings. */
  hasLiveSettings: true,
};
