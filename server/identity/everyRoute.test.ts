import { expect, it } from 'vitest';
import { Role } from '../../core/access';
import { STEPS } from '../../core/approvals';
import { ok } from '../testing/client';
import { startServer } from '../testing/startServer';

// The rights are written out here, and not read from the routes, so that a new route must be added.

const server = await startServer({ demo: true });
const words = (text: string) =>
  text
    .trim()
    .split(/\s*[,\n]\s*/)
    .filter(Boolean);

const PUBLIC = words(`
  GET /healthz, GET /readyz, GET /config.json, GET /*, GET /uploads/*, GET ~/files, GET ~/echo
  POST ~/token/get, POST ~/token/refresh, POST ~/users/update-password, POST ~/users/reset-password
  POST ~/users/check-reset-link, POST ~/sign-on/start, POST ~/sign-on/finish`);

const EVERY_USER = words(`
  GET ~/users/me, POST ~/token/revoke, GET ~/openapi.json, GET ~/is-half-paused
  GET ~/events, GET ~/alarms, GET ~/alarms/:id, POST ~/alarms/:id/acknowledge
  GET ~/progress/:id, POST ~/progress/:id/cancel
  GET ~/dashboards, GET ~/user_dashboards, POST ~/audit/exports
  GET ~/profile, POST ~/profile/password, POST ~/profile/recovery-codes, DELETE ~/profile/sessions/:id
  POST ~/profile/totp/start, POST ~/profile/totp/confirm, POST ~/profile/totp/remove
  GET ~/preferences, PUT ~/preferences, GET ~/shared-filters, POST ~/shared-filters, DELETE ~/shared-filters/:id
  GET ~/api-tokens, POST ~/api-tokens, DELETE ~/api-tokens/:id, POST ~/sign-on/link
  GET ~/change-requests, GET ~/change-requests/:id, GET ~/change-requests/summary, POST ~/change-requests/marks
  ${STEPS.map((step) => `POST ~/change-requests/:id/${step}`).join()}`);

const HISTORY = words(`
  GET ~/chat-history, GET ~/chat-history/:id, GET ~/chat-history/export, POST ~/chat-history/block-user
  GET ~/tables, GET ~/tables/:tableId, GET ~/operators, GET ~/operators/:id, GET ~/partner-groups
  GET ~/tables/groups, GET ~/operators/groups
  GET ~/players, GET ~/players/:operatorId/:playerId, GET ~/players/:operatorId/:playerId/evidence`);

const CHAT = words(`
  GET ~/chat-queue, GET ~/chat-queue/counts, GET ~/chat-queue/:id
  ${['take', 'release', 'skip', 'reply'].map((step) => `POST ~/chat-queue/:id/${step}`).join()}
  GET ~/saved-replies, POST ~/saved-replies, POST ~/saved-replies/import, POST ~/saved-replies/bulk
  GET ~/saved-replies/:id, PUT ~/saved-replies/:id, DELETE ~/saved-replies/:id
  GET ~/chat-flags, POST ~/chat-flags/:id/close
  GET ~/admin-chat, POST ~/admin-chat, GET ~/admin-chat-by-id, POST ~/admin-chat/get-dealer-tables
  GET ~/floor, GET /game-session/table-statuses/, POST /croupier/admin-dealer-names/`);

const GAME_TYPES = words(
  'GET ~/game-types, GET ~/game-types/:id, GET ~/game_types, GET ~/tables/game-types',
);

const FLOOR = words(`
  PUT ~/tables/:tableId/openHand, PUT ~/tables/:tableId/closeHand
  POST ~/tables/cancel-round/:tableId, POST ~/tables/logout-croupier/:tableId
  GET ~/overview/handover, GET ~/handover-notes, POST ~/handover-notes
  GET ~/overview, GET ~/streams, POST /croupier/admin-video-secure/:tableId`);

const CHECKER = words(`
  GET ~/table-limits, GET ~/limits/type/:id, GET ~/currencies, GET ~/currencies/:code
  GET ~/limits/types-for-select, GET ~/limits/operators-for-select, GET ~/limits/currencies-for-select`);

const MANAGING = words(`
  GET ~/dealers, POST ~/dealers, GET ~/dealers/:id, PUT ~/dealers/:id, DELETE ~/dealers/:id
  POST ~/dealers/import, POST ~/dealers/bulk, POST ~/limits/bulk
  POST ~/dealers/:id/disable, POST ~/dealers/:id/enable, GET ~/dealer-sessions, GET ~/dealer-sessions/:id
  POST ~/dealers/upload-photo, GET ~/dealers/:id/secrets/:secret
  GET ~/limits, POST ~/limits, GET ~/limits/:id, PUT ~/limits/:id, DELETE ~/limits/:id
  GET ~/limits/filter, GET ~/limits/coverage, GET ~/limits/export/:id, GET ~/partners, GET ~/partners/:id
  GET ~/limits/coverage/gaps, GET ~/limits/compare
  POST ~/limits/adjust, POST ~/limits/derive-again, POST ~/limits/match
  POST ~/limits/copy, POST ~/limits/derive, POST ~/limits/fill, POST ~/limits/delete-all, POST ~/limits/import
  GET ~/limits-templates, GET ~/limits-templates/all, GET ~/limits-templates/:id`);

const ADMIN_ONLY = words(`
  POST ~/users, PUT ~/users/:id, DELETE ~/users/:id
  POST ~/users/:id/end-sign-ins, POST ~/users/:id/reset-authenticator
  ${['users', 'roles', 'approval-rules'].map((name) => `POST ~/${name}/import, POST ~/${name}/bulk`).join()}
  POST ~/alarm-channels, PUT ~/alarm-channels/:id, DELETE ~/alarm-channels/:id
  POST ~/alarm-channels/import, POST ~/alarm-channels/bulk, POST ~/alarm-channels/:id/test
  POST ~/roles, PUT ~/roles/:id, DELETE ~/roles/:id
  POST ~/approval-rules, PUT ~/approval-rules/:id, DELETE ~/approval-rules/:id`);

const guarded = server.routes.filter((route) => !PUBLIC.includes(route));
const forStaff = guarded.filter((route) => !route.includes(' /platform/'));

function call(route: string, token: string, parameter = '999999', query = '') {
  const [method, path] = route.replace('~', '/api/v1').split(' ');
  const headers = { authorization: `Bearer ${token}` };
  return fetch(`${server.url}${path.replace(/:\w+/g, parameter)}${query}`, { method, headers });
}

async function reached(token: string) {
  const routes = [];
  // Logging out comes last.
  for (const route of guarded.toSorted(
    (a, b) => Number(a.includes('revoke')) - Number(b.includes('revoke')),
  )) {
    const response = await call(route, token);
    await (route.endsWith('/events') ? response.body?.cancel() : response.arrayBuffer());
    expect(response.status, route).not.toBe(500);
    if (![401, 403].includes(response.status)) routes.push(route);
  }
  return new Set(routes);
}

it('refuses an anonymous caller on every route that is not listed as public', async () => {
  expect(server.routes).toEqual(expect.arrayContaining(PUBLIC));
  expect(guarded.length).toBeGreaterThan(200);
  for (const route of guarded) expect((await call(route, '')).status, route).toBe(401);
});

it.each([
  ['an Admin', Role.Admin, {}, forStaff],
  [
    'a User',
    Role.User,
    { allowedPages: null },
    forStaff.filter((route) => !ADMIN_ONLY.includes(route)),
  ],
  ['a User without pages', Role.User, { allowedPages: [] }, []],
  ['an Admin Chat Manager', Role.AdminChatManager, {}, [...HISTORY, ...CHAT]],
  ['a Game Provider', Role.GameProvider, {}, [...HISTORY, ...CHAT, ...GAME_TYPES, ...FLOOR]],
  [
    'a Game Provider Extended',
    Role.GameProviderExtended,
    {},
    [...HISTORY, ...CHAT, ...GAME_TYPES, ...FLOOR, ...CHECKER, ...MANAGING],
  ],
  [
    'a Partner',
    Role.Partner,
    {},
    [
      ...HISTORY,
      ...GAME_TYPES,
      ...CHECKER,
      'GET ~/logger',
      'GET ~/rounds/:roundId',
      'GET ~/rounds/:roundId/evidence',
    ],
  ],
])('gives %s exactly its routes', async (_, role, fields, routes) => {
  const { token } = await server.as(role, fields);
  expect(await reached(token)).toEqual(new Set([...EVERY_USER, ...routes]));
});

it.each([
  [
    Role.GameProvider,
    { tables: [201] },
    /Riga (?!starter)|"(tableId|value)":10[1-8]|"10[1-8]":/,
    /Malta Roulette/,
  ],
  [
    Role.GameProviderExtended,
    { tables: [201] },
    /Riga (?!starter)|"(tableId|value)":10[1-8]|"10[1-8]":/,
    /Malta Roulette/,
  ],
  [Role.Partner, { partners: [5] }, /Aurora|Northlight|"partnerId":1\b|"chips"/, /Casa Dorada/],
])("shows role %d none of another's rows on any route", async (role, fields, foreign, own) => {
  const { token } = await server.as(role, fields);
  const query = '?operator=1&operatorId=1&tableId=101&currency=EUR&uid=a&roundId=b';
  const answers = [];
  for (const route of forStaff.filter(
    (each) => each.startsWith('GET') && !/openapi|events|\/limits\/type\//.test(each),
  )) {
    for (const [parameter, search] of [
      ['1', ''],
      ['101', query],
    ]) {
      const text = await (await call(route, token, parameter, search)).text();
      expect(text, route).not.toMatch(foreign);
      answers.push(text);
    }
  }
  expect(answers.join()).toMatch(own);
  expect(JSON.stringify(await ok(server.admin.get('/limits?limit=1')))).toMatch(foreign);
});
