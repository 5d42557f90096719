import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { expect } from 'vitest';
import { findCall } from '../../../../core/testing/baseApi/calls';
import { FAMILY_DEFAULTS } from '../../../../domain/limits/limit';
import { pull } from '../../../pullCommand';
import { readSettings } from '../../../settings';
import { cleanUp } from '../../../testing/cleanUp';
import { startServer } from '../../../testing/startServer';
import { temporaryFolder } from '../../../testing/temporaryData';

export const ACCOUNT = { username: 'mover', password: 'Old-password-1' };

export const aTable = (tableId, more = {}) => ({
  id: tableId + 400,
  tableId,
  name: `Table ${tableId}`,
  gameType: 1,
  closed: false,
  options: { isLeft: true },
  ...more,
});

export const anOperator = (id, more = {}) => ({
  id,
  name: `Operator ${id}`,
  secret: `secret-of-${id}`,
  generalOperatorId: `general-${id}`,
  apiId: 0,
  ...more,
});

export const aLimit = (id, more = {}) => ({
  id,
  type: 1,
  partnerId: 7,
  tableId: 101,
  currency: 'EUR',
  limitType: 0,
  settings: FAMILY_DEFAULTS.roulette,
  ...more,
});

export const aCurrency = (id, code, more = {}) => ({
  id,
  code,
  fullName: code,
  toEUR: 1,
  updateType: 0,
  type: 3,
  ...more,
});

/**
 * A back end whose lists, by path, a test can set to anything. `answer` may take a call over: it gives
 * a body, or `[status, body, headers]` under `raw`.
 */
async function startOldBackEnd(lists = {}) {
  const old = {
    lists: { '/tables': [aTable(101)], '/operators': [anOperator(7)], ...lists },
    files: {} as Record<string, string | Uint8Array>,
    calls: [] as string[],
    tokens: new Set<string>(),
    answer: undefined as undefined | ((path: string, query: URLSearchParams, response) => unknown),
    url: '',
  };
  let issued = 0;

  async function answerTo(request, response) {
    const { pathname, searchParams: query } = new URL(request.url, old.url);
    if (pathname.startsWith('/cdn/')) {
      old.calls.push(`${request.method} ${pathname}${request.headers.authorization ?? ''}`);
      const file = old.files[decodeURIComponent(pathname.slice(5))];
      return { raw: file === undefined ? [404, ''] : [200, file] };
    }
    old.calls.push(findCall(request.method, pathname) ?? `no call: ${pathname}`);
    const own = pathname.replace('/api/v1', '');
    const taken = await old.answer?.(own, query, response);
    if (taken) return taken;
    if (own.startsWith('/token/')) {
      const { password, refreshToken } = Object(await json(request));
      if (password !== ACCOUNT.password && refreshToken !== `again-${issued}`)
        return { raw: [401, '{"message": "Wrong password"}'] };
      old.tokens.add(`Bearer token-${++issued}`);
      return { token: `token-${issued}`, refreshToken: `again-${issued}` };
    }
    if (!old.tokens.has(request.headers.authorization)) return { raw: [401, '{}'] };
    if (own === '/users/me') return { type: 1 };
    const list = old.lists[own] ?? [];
    if (!Array.isArray(list) || !query.has('limit')) return list;
    const offset = Number(query.get('offset'));
    const items = list.slice(offset, offset + Number(query.get('limit')));
    return { items, pagination: { totalCount: list.length } };
  }

  const server = createServer(
    (request, response) =>
      void answerTo(request, response).then((answer) => {
        const [status, body, headers] = answer.raw ?? [200, JSON.stringify(answer)];
        if (!response.destroyed) response.writeHead(status, headers).end(body);
      }),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  cleanUp(() => server.close().closeAllConnections());
  old.url = `http://127.0.0.1:${Object(server.address()).port}`;
  return old;
}

/** Gives what runs the command against a running server's data, and what it printed and wrote. */
export const pullerFor =
  (from: string, data, account = ACCOUNT, open?) =>
  async (options = {}) => {
    const [screen, status] = [[] as string[], [] as string[]];
    const file = path.join(await temporaryFolder(), 'report.txt');
    const isWhole = await pull(
      {
        from,
        report: file,
        account: () => Promise.resolve(account),
        say: (line) => screen.push(line),
        status: { write: (text) => status.push(String(text)) > 0 },
        firstPauseMs: 1,
        ...options,
      },
      readSettings(data),
      open,
    );
    const report = readFileSync(file, 'utf8');
    const rows = report.matchAll(/^(\S+) +(?:at least )?([\d,]+(?: +[\d,]+){6})$/gm);
    const counts = Object.fromEntries(
      [...rows].map(([, list, all]) => {
        const [there, here, created, updated, removed, left, inPart] = all
          .split(/ +/)
          .map((each) => Number(each.replaceAll(',', '')));
        return [list, { there, here, created, updated, removed, left, inPart }];
      }),
    );
    const under = (heading) =>
      (report.split('\n\n').find((part) => part.startsWith(heading)) ?? '')
        .trim()
        .split('\n')
        .slice(1)
        .map((line) => line.trim());
    return {
      isWhole,
      report,
      counts,
      screen: screen.join('\n'),
      status: status.join(''),
      left: under('Left behind:'),
      changedHere: under('Changed here'),
      removed: under('Removed, since'),
      kept: under('Brought as it is'),
      converted: under('Brought in another'),
      onlyHere: under('Only here'),
      notes: under('Notes'),
      changes: Object.values(counts).reduce(
        (sum, { created, updated, removed }) => sum + created + updated + removed,
        0,
      ),
    };
  };

/** A new install that is running, an old back end, and the command between them. */
export async function startMove(lists = {}, options = {}) {
  const [server, old] = await Promise.all([startServer(options), startOldBackEnd(lists)]);
  // Opening the data anew for each run would be most of these tests' time.
  const run = pullerFor(old.url, server.data, ACCOUNT, () => ({
    context: server.context,
    close() {},
  }));
  /** Every table but those that a sign-in or a look changes. */
  async function everything() {
    const names = [...server.context.tables.keys()].filter((name) => !/sessions|outbox/.test(name));
    return Promise.all(names.map(async (name) => [name, await server.rows(name)]));
  }
  /** The dry run must foresee the real one, and a repeat must change nothing. */
  async function runThrice(choices = {}) {
    const before = await everything();
    const dry = await run({ ...choices, dryRun: true });
    const isUntouched = JSON.stringify(await everything()) === JSON.stringify(before);
    const real = await run(choices);
    const after = await everything();
    const repeat = await run(choices);
    const body = ({ report }) => report.split('\n').slice(1, -2);

    expect(isUntouched, 'the dry run wrote nothing').toBe(true);
    expect(body(dry)).toEqual(body(real));
    expect(repeat).toMatchObject({ changes: 0, changedHere: [] });
    expect(repeat.left.toSorted()).toEqual(real.left.toSorted());
    expect(await everything()).toEqual(after);
    return real;
  }
  return { server, admin: server.admin, old, run, runThrice, everything };
}
