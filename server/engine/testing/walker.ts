import { randomUUID } from 'node:crypto';
import { sql, type CompiledQuery } from 'kysely';
import { expect } from 'vitest';
import { Role } from '../../../core/access';
import type { Values } from '../../../core/values';
import { FAMILY_DEFAULTS } from '../../../domain/limits/limit';
import { operationsOf } from '../../allFeatures';
import { BRIEF } from '../../db/database';
import { inDays } from '../../features/grants/testing/startGrants';
import { ok } from '../../testing/client';
import { aProxy, aSource } from '../../testing/records';
import { PASSWORD } from '../../testing/startServer';

export const at = (...parameters: unknown[]) => ({ parameters });

/** Any call of a sign-in or a token moves these on about once a minute, even one that is refused. */
const LAST_USE = ['lastSeenAt', 'lastUsedAt'];

const isForAll = (access) => ['signed-in', 'in-person'].includes(access);

/** Takes operations through all that the engine promises of each. */
export async function walkerOn({ server, admin, game, provider, lastAudit }) {
  const stranger = await server.as(Role.User);
  const OPERATIONS = operationsOf(server.context.catalog);
  const seen = new Set<string>();

  const queries = new Map<string, CompiledQuery<Values>>();

  /** A walk reads every table thousands of times, so not by way of the writers' threads. */
  async function rowsOf(tables: string[]) {
    const { reader, writer, activity } = server.context.database;
    // A write that has begun must end first.
    for (const db of [writer, activity]) await sql`select 1`.execute(db);
    const read = async (name: string) => {
      const query = queries.get(name) ?? server.allRows(reader, name).modifyEnd(BRIEF).compile();
      queries.set(name, query);
      const { rows } = await reader.executeQuery(query);
      for (const row of rows) for (const column of LAST_USE) if (column in row) row[column] = 0;
      return [name, rows] as const;
    };
    return Promise.all(tables.map(read));
  }

  /** All that is stored or was sent. Guesses at a password are counted in a dry run too. */
  async function everything() {
    const tables = [...server.context.tables.keys()].filter(
      (name) => !['sys_attempts', 'sys_outbox'].includes(name),
    );
    const blobs = [];
    for await (const blob of server.context.storage.list()) blobs.push(blob);
    const stored = JSON.stringify(Object.fromEntries(await rowsOf(tables)));
    return { stored, blobs, sent: game.calls.length + provider.calls.length };
  }

  /** Holds one operation to all that the engine promises, and gives its answer. */
  async function expectEngine({ name, access, answersSecret }, send, sendAsStranger) {
    const [before, last] = [await everything(), await lastAudit()];
    const refusals = sendAsStranger ? [await sendAsStranger({})] : [];
    for (const { status } of refusals) expect(status, name).toBe(isForAll(access) ? 401 : 403);
    const preview = await ok(send({ dryRun: true }));
    expect(await everything(), name).toEqual(before);
    expect((await send({ digest: 'stale' })).status, name).toBe(412);
    // A file is stored before the transaction. Nothing names it if that fails.
    expect({ ...(await everything()), blobs: before.blobs }, name).toEqual(before);

    const real = { digest: preview.digest, key: randomUUID(), reason: `For ${name}` };
    const answer = await send(real);
    expect(answer.body.error, name).toBeUndefined();
    const after = await everything();
    expect(await lastAudit(), name).toMatchObject({
      id: last.id + 1,
      operation: name,
      reason: real.reason,
      format: 2,
    });
    // A Tom Horn import's players are queued only once their campaign is made.
    expect(after.sent - before.sent, name).toBeGreaterThanOrEqual(preview.effectCount);
    expect(after.sent > before.sent, name).toBe(preview.effectCount > 0);

    const repeat = await send(real);
    // A new password has ended the sign-in that asked for it.
    const refusal = name === 'profile.change-password' ? 401 : 409;
    expect(answersSecret ? repeat.status : repeat.body, name).toEqual(
      answersSecret ? refusal : answer.body,
    );
    expect(await everything(), name).toEqual(after);
    seen.add(name);
    return answer.body;
  }

  /** The operation at a route, and for any client what sends it this body. */
  function callOf(
    route: string,
    body?,
    { parameters = [] as unknown[], isForm = false, needsReason = false } = {},
  ) {
    const [method, pattern] = route.split(' ~');
    const operation = OPERATIONS.find(({ http }) => http === `${method} ${pattern}`);
    const values = [...parameters];
    const path = pattern.replace(/:\w+/g, () => String(values.shift()));
    const as =
      (caller) =>
      ({ key, reason, ...query }) => {
        const address = `${path}?${new URLSearchParams(query).toString()}`;
        // An answer with secrets would leave an entry of its own, also on a repeat.
        const headers = {
          'x-secrets': 'hidden',
          ...(needsReason && { 'x-reason': 'Needed' }),
          ...(key && { 'idempotency-key': key, 'x-reason': encodeURIComponent(reason) }),
        };
        if (isForm) return caller.multipart(address, body, { headers });
        if (typeof body !== 'object') return caller.raw(method, address, body, headers);
        return caller[method.toLowerCase()](address, body, headers);
      };
    return { operation, as };
  }

  function expectOperation(route: string, body?, { client = admin, ...options } = {}) {
    const { operation, as } = callOf(route, body, options);
    return expectEngine(
      operation,
      as(client),
      as(isForAll(operation.access) ? server.anonymous : stranger),
    );
  }

  return { OPERATIONS, seen, everything, callOf, expectEngine, expectOperation };
}

/** For each resource: what a new record needs, and a change to it. */
export const recordsWith = (sourceId: number) => ({
  proxies: [aProxy(), { source: 'wss://other.example' }],
  sources: [aSource(), { order: 2 }],
  'game-types': [{ id: 50, name: 'Dice' }, { name: 'Sic Bo' }],
  tables: [
    { tableId: 50, name: 'Fifty', gameType: 1, options: { isLeft: true } },
    { name: 'Renamed' },
  ],
  partners: [{ displayName: 'Group' }, { displayName: 'Renamed' }],
  operators: [{ name: 'Another' }, { name: 'Yet another' }],
  'engine-operators': [{ name: 'Copy', secret: 'of-its-own' }, { settings: { ssBrand: 'other' } }],
  currencies: [{ code: 'SEK', fullName: 'Krona', toEUR: 0.1 }, { toEUR: 0.2 }],
  'aggr-config': [{ key: 'walked', value: 1 }, { value: 2 }],
  'partners-settings': [{ partnerId: 1, token: 'one' }, { token: 'two' }],
  'provider-names': [{ name: 'Spins', tableIdMin: 1, tableIdMax: 2 }, { tableIdMax: 3 }],
  'softswiss-currencies': [{ name: 'Krona', symbol: 'SEK' }, { units: 0 }],
  'source-proxies': [
    { sourceId, apiKey: 'a-key-of-the-proxy', slaveId: 1, url: '192.0.2.2' },
    { slaveId: 2 },
  ],
  dealers: [{ name: 'Ilze', password: 'ilze', manager: 1 }, { name: 'Ieva' }],
  users: [{ username: 'walker', password: PASSWORD, type: Role.User }, { disabled: true }],
  roles: [{ name: 'Walker', rights: ['/limits:view'] }, { rights: ['*:view'] }],
  config: [{ key: 'walked', type: 1, value: { a: 1 } }, { value: { a: 2 } }],
  limits: [
    { partnerId: 2, tableId: 2, currency: 'EUR', settings: FAMILY_DEFAULTS.roulette },
    { limitName: 'Named' },
  ],
  'limits-templates': [
    { name: 'Usual', limits: [{ tableId: 1, currency: 'EUR', type: 1 }] },
    { limits: [{ tableId: 2, currency: 'EUR', type: 1 }] },
  ],
  'saved-replies': [{ name: 'Greeting', message: 'Hello' }, { message: 'Welcome' }],
  'provider-games': [{ providerId: 'wazdan', gameId: 'g', tableId: 9002 }, { gameId: 'h' }],
  languages: [{ name: 'Finnish', code: 'fi' }, { name: 'Suomi' }],
  terms: [{ key: 'walked', english: 'Walked' }, { group: 'other' }],
  'alarm-thresholds': [{ kind: 'stuck', seconds: 60 }, { seconds: 90 }],
  'alarm-channels': [
    { name: 'Pager', type: 'mail', address: 'a@example.com' },
    { repeatMinutes: 5 },
  ],
  'chat-phrases': [{ phrase: 'walked away', kind: 'harm' }, { kind: 'abuse' }],
  campaigns: [{ name: 'Spring', operatorId: 1, budgetEUR: 10 }, { budgetEUR: 20 }],
  'help-folders': [{ type: 'help', gameFolder: 'walked' }],
});

export function grantsOf(operatorId: number) {
  const [startDate, endDate] = [inDays(1), inDays(2)];
  const altente = {
    operatorId,
    playerId: 'p',
    currencyCode: 'EUR',
    gameId: 1,
    betAmount: 1,
    rounds: 1,
    expireBy: endDate,
  };
  const campaign = {
    operatorId,
    campaignName: 'C',
    module: 'm',
    gamesPerPlayer: 1,
    coinSize: 1,
    currency: 'EUR',
    startDate,
    endDate,
  };
  return { altente, campaign };
}
