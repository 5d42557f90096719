import { TOTP } from 'otpauth';
import { expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { FAMILY_DEFAULTS } from '../../../domain/limits/defaults';
import { inDays, startGrants } from '../../features/grants/testing/startGrants';
import { ok } from '../../testing/client';
import { aProxy } from '../../testing/records';
import { PASSWORD } from '../../testing/startServer';
import { fileParts, PNG } from '../../uploads/testing/sampleFiles';

const { server, admin, provider, lastAudit, operatorId, secret, newest, aWazdan, aRow, anIssue } =
  await startGrants();

/** Routes that are no GET, and yet are not staff changing anything. */
const NO_CHANGE = [
  /^POST \/(platform|croupier)\//,
  /^POST ~\/(token\/refresh|users\/check-reset-link|admin-chat\/get-dealer-tables)$/,
  // These prepare a change, which has its entry when it is made.
  /^POST ~\/(users\/reset-password|profile\/totp\/start|dealers\/upload-photo)$/,
];

const seen = new Set<string>();

/** Holds that a dry run of the call does nothing, and the call leaves one entry in the caller's name. */
async function expectAudited(
  route: string,
  body?,
  { client = admin, parameters = [] as unknown[], isForm = false } = {},
) {
  const [method, pattern] = route.split(' ~');
  const path = pattern.replace(/:\w+/g, () => String(parameters.shift()));
  const before = await lastAudit();
  const send = {
    GET: client.get,
    POST: isForm ? client.multipart : client.post,
    PUT: client.put,
    DELETE: client.delete,
  }[method];
  const sendTo = (address: string) =>
    typeof body === 'string' ? client.raw(method, address, body) : send(address, body);
  const { body: dryRun } = await sendTo(`${path}?dryRun=true`);
  expect(dryRun.error ?? 'Previewed', route).toMatch(/^Previewed$|has no dry run/);
  expect(await lastAudit(), route).toEqual(before);
  const answer = await sendTo(path);
  expect(answer.body.error, route).toBeUndefined();
  expect(await lastAudit(), route).toMatchObject({
    id: Number(before?.id) + 1,
    actorId: expect.any(Number),
  });
  seen.add(route);
  return answer.body;
}

const at = (...parameters: unknown[]) => ({ parameters });
const file = (content, name = 'file.csv') => ({ file: new File([content], name) });
const asForm = { isForm: true };

it('audits the generated routes, which all share these three', async () => {
  const { proxyId } = await expectAudited('POST ~/proxies', aProxy());
  await expectAudited('PUT ~/proxies/:proxyId', { source: 'wss://other.example' }, at(proxyId));
  await expectAudited('DELETE ~/proxies/:proxyId', undefined, at(proxyId));
  await expectAudited('POST ~/audit/:id/undo', undefined, at((await lastAudit())?.id));
  for (const { calls, wire, key } of server.context.catalog.resources) {
    if (calls.includes('create')) seen.add(`POST ~${wire.path}`);
    if (calls.includes('update')) seen.add(`${wire.update} ~${wire.path}/:${key.name}`);
    if (calls.includes('remove')) seen.add(`DELETE ~${wire.path}/:${key.name}`);
  }
});

it('audits reference data', async () => {
  await expectAudited('POST ~/operators/json/:id', { name: 'Renamed' }, at(1));
  await ok(admin.delete('/engine-operators/1'));
  await expectAudited('POST ~/operators/sync-all');
  await expectAudited('POST ~/audit/exports', { resource: 'operators', rows: 1, columns: 'Name' });
  const rates = file('[{"code": "USD", "name": "Dollar", "toEUR": 0.9}]', 'rates.json');
  await expectAudited('POST ~/currencies/import', rates, asForm);
  await expectAudited('POST ~/softswiss-currencies/import', rates, asForm);
  await expectAudited('POST ~/files', { type: 'images', ...fileParts({ 'a.png': PNG }) }, asForm);
  await expectAudited('POST ~/files/default-poster', fileParts({ 'b.png': PNG }), asForm);
  await expectAudited('POST ~/localization/import/:code', file('{"a": "b"}'), {
    ...at('en'),
    ...asForm,
  });
  await expectAudited('PUT ~/localization/terms/:id/texts/:code', { text: 'c' }, at(1, 'es'));
  await expectAudited('POST ~/localization/deploy', {});
  const { id } = await expectAudited('POST ~/localization/languages', {
    name: 'Latvian',
    code: 'lv',
  });
  await expectAudited('DELETE ~/localization/languages/:id', undefined, at(id));
  await ok(
    admin.post('/localization/help-and-tournaments/folders', { type: 'help', gameFolder: 'dice' }),
  );
  await expectAudited(
    'POST ~/localization/help-and-tournaments/:type/:gameFolder/:lang.md',
    '# Dice',
    at('help', 'dice', 'en'),
  );
});

it('audits bulk changes to limits', async () => {
  await expectAudited('POST ~/limits', {
    partnerId: 1,
    tableId: 1,
    currency: 'EUR',
    settings: FAMILY_DEFAULTS.roulette,
  });
  const from = { fromOperator: 1, fromTables: [1], fromCurrencies: ['EUR'] };
  await expectAudited('POST ~/limits/copy', {
    ...from,
    toOperators: [1],
    toTables: [2],
    toCurrencies: ['EUR'],
  });
  await expectAudited('POST ~/limits/derive', {
    fromCurrency: 'EUR',
    toOperators: [1],
    toCurrencies: ['USD'],
  });
  await expectAudited('POST ~/limits/fill', {
    operator: 2,
    fromOperator: 1,
    cells: [{ tableId: 1, currency: 'EUR' }],
  });
  const content = file('currency;limitType;table.min;table.max;chips.0\nEUR;1;1;5;1');
  await expectAudited('POST ~/limits/import', { operators: '1', tables: '1', ...content }, asForm);
  await expectAudited('POST ~/limits/delete-all', { partnerId: 1 });
});

it('audits commands', async () => {
  for (const route of [
    'PUT ~/tables/:tableId/closeHand',
    'PUT ~/tables/:tableId/openHand',
    'POST ~/tables/cancel-round/:tableId',
    'POST ~/tables/logout-croupier/:tableId',
  ]) {
    await expectAudited(route, undefined, at(1));
  }
  provider.answer = ({ path }) => ({ paused: path === '/pause' });
  for (const action of ['pause', 'resume']) {
    await expectAudited(`POST ~/aggregator-admin/${action}`, { url: provider.url });
    await expectAudited(`GET ~/aggregator-admin/${action}-all`);
  }
  await expectAudited('POST ~/half-paused-switch');
  await expectAudited('POST ~/in-release-switch');
  await expectAudited('POST ~/admin-chat', { message: 'Hello', tableIds: [1], type: 1 });
  await expectAudited('POST ~/chat-history/block-user', { playerId: 'p', partnerId: 1 });
});

it('audits grants', async () => {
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
  await expectAudited('POST ~/wazdan-freespins/add', aWazdan());
  await expectAudited('POST ~/wazdan-freespins/delete', await newest('/wazdan-freespins'));
  await expectAudited('POST ~/softswiss/freespins/add', anIssue());
  await expectAudited('POST ~/softswiss/freespins/cancel', await newest('/softswiss/freespins'));
  await expectAudited('POST ~/altente-freespins/add', altente);
  await expectAudited('POST ~/altente-freespins/cancel', await newest('/altente-freespins'));
  await expectAudited('POST ~/tomhorn-freespins/add', campaign);
  const { id: campaignId } = await newest('/tomhorn-freespins');
  await expectAudited('POST ~/tomhorn-freespins/assign', {
    campaignId,
    players: 'p',
    currency: 'EUR',
  });
  await expectAudited('POST ~/tomhorn-freespins/cancel', { campaignId });

  await expectAudited('POST ~/tomhorn-freespins/import', [aRow(1)]);
  await expectAudited('POST ~/softswiss/freespins/import', [anIssue()]);
  await expectAudited('POST ~/altente-freespins/import', [{ ...altente, playerId: 'q' }]);
  await expectAudited('POST ~/upload-free-chips/import', [
    { amount: 1, token: secret, gameId: 1, uid: 'a', expiresAt: 9, currency: 'EUR' },
  ]);
  await expectAudited('POST ~/upload-free-chips', file(`1;${secret};1;b;9;EUR`), asForm);
  provider.answer = 'drop';
  const { errors } = await expectAudited('POST ~/wazdan-freespins/import', [aRow(1), aRow(2)]);
  await expectAudited('POST ~/grants/:id/settle', { as: 'refused' }, at(errors[0].grantId));
  await expectAudited('POST ~/grants/settle', { as: 'refused', ids: [errors[1].grantId] });
});

it('audits accounts', async () => {
  const user = await server.as(Role.User);
  const { id, username } = user.user;
  const { secret: key } = await ok(user.post('/profile/totp/start', { password: PASSWORD }));
  const own = { client: user };
  const first = await expectAudited(
    'POST ~/profile/totp/confirm',
    { totp: new TOTP({ secret: key }).generate() },
    own,
  );
  const second = await expectAudited(
    'POST ~/profile/recovery-codes',
    { password: PASSWORD, totp: first.recoveryCodes[0] },
    own,
  );
  await expectAudited(
    'POST ~/profile/totp/remove',
    { password: PASSWORD, totp: second.recoveryCodes[0] },
    own,
  );
  const { token } = await expectAudited('POST ~/token/get', { username, password: PASSWORD });
  await expectAudited('POST ~/token/revoke', undefined, { client: server.withToken(token) });

  const change = (password, newPassword) => ({
    username,
    password,
    newPassword,
    newPasswordConfirm: newPassword,
  });
  const client = server.withToken(
    (await expectAudited('POST ~/profile/password', change(PASSWORD, 'Other-one-2'), own)).token,
  );
  const [session] = (await ok(client.get('/profile'))).sessions;
  await expectAudited('DELETE ~/profile/sessions/:id', undefined, { client, ...at(session.id) });
  await expectAudited('POST ~/users/update-password', change('Other-one-2', PASSWORD));
  await expectAudited('POST ~/mail-alert/dismiss');
  for (const action of ['end-sign-ins', 'reset-authenticator', 'dismiss-alert']) {
    await expectAudited(`POST ~/users/:id/${action}`, undefined, at(id));
  }
});

it('has left out no route that writes', () => {
  const writing = server.routes.filter(
    (route) => !route.startsWith('GET') && !NO_CHANGE.some((each) => each.test(route)),
  );
  expect(writing.filter((route) => !seen.has(route))).toEqual([]);
});
