import { it } from 'vitest';
import { writeCsv } from '../../../core/files/writeCsv';
import { FAMILY_DEFAULTS } from '../../../domain/limits/limit';
import { tableOf } from '../../store/storage';
import { ok } from '../../testing/client';
import { aProxy, aSource } from '../../testing/records';
import { fileParts, PNG, svg } from '../../uploads/testing/sampleFiles';
import { expectAccountOperations } from './accountOperations';
import { expectPlayerOperations } from './playerOperations';
import { at, grantsOf, recordsWith } from './walker';

const file = (content, name = 'file.csv') => ({ file: new File([content], name) });
const asForm = { isForm: true };

const OWN_IMPORT = ['limits', 'currencies', 'softswiss-currencies'];
/** Where the first record is still there, or has kept its name. */
const SECOND = {
  'help-folders': { gameFolder: 'second' },
  languages: { name: 'Czech', code: 'cs' },
};
/** Disabling a user is never held. */
const SETS = {
  users: { email: 'walker@example.com' },
  languages: { name: 'Čeština' },
  'provider-games': { gameId: 'i' },
};

/** Declares tests that take every operation with a route, but for those on requests, through `expectOperation`. */
export async function walkEveryRoute(live, expectOperation) {
  const { server, admin, provider, lastAudit, operatorId, secret, newest } = live;
  const { aWazdan, aRow, anIssue } = live;
  const RECORDS = recordsWith((await ok(admin.post('/sources', aSource()))).id);

  it.each(server.context.catalog.resources.filter(({ name }) => name in RECORDS))(
    'holds for the generated operations of $name',
    async ({ name, calls, wire, key }) => {
      const [fields, change] = RECORDS[name];
      const record = await expectOperation(`POST ~${wire.path}`, fields);
      const [route, place] = [`~${wire.path}/:${key.name}`, at(record[key.name])];
      if (calls.includes('update')) await expectOperation(`${wire.update} ${route}`, change, place);
      if (calls.includes('remove')) await expectOperation(`DELETE ${route}`, undefined, place);
    },
  );

  it.each(server.context.catalog.resources.filter(({ name }) => name in RECORDS))(
    'holds for the import and the bulk edit of $name',
    async ({ name, calls, wire, key }) => {
      const [usual, change] = RECORDS[name];
      const fields = { ...usual, ...SECOND[name] };
      const sheet = file(writeCsv(Object.keys(fields), [Object.values(fields)]));
      if (OWN_IMPORT.includes(name)) await ok(admin.post(wire.path, fields));
      else await expectOperation(`POST ~${wire.path}/import`, sheet, asForm);
      const { [key.name]: made } = (await server.rows(tableOf({ name }))).at(-1);
      const [route, keys] = [`POST ~${wire.path}/bulk`, [made]];
      if (calls.includes('update'))
        await expectOperation(route, { keys, set: SETS[name] ?? change });
      if (calls.includes('remove')) await expectOperation(route, { keys, remove: true });
    },
  );

  it("holds for a channel's test", async () => {
    const channel = { name: 'Tested', type: 'slack', address: provider.url, enabled: false };
    const { id } = await ok(admin.post('/alarm-channels', channel));
    await expectOperation('POST ~/alarm-channels/:id/test', undefined, at(id));
  });

  it('holds for staffing', async () => {
    const { id } = await ok(admin.post('/dealers', { name: 'Rita', password: 'rita', manager: 1 }));
    await expectOperation('POST ~/dealers/:id/disable', {}, at(id));
    await expectOperation('POST ~/dealers/:id/enable', {}, at(id));
    await expectOperation('POST ~/handover-notes', { text: 'All quiet' });
  });

  it('holds for an undo', async () => {
    await ok(admin.post('/proxies', aProxy()));
    await expectOperation('POST ~/audit/:id/undo', undefined, at((await lastAudit())?.id));
  });

  it('holds for reference data', async () => {
    await expectOperation('POST ~/operators/json/:id', { name: 'Renamed' }, at(1));
    await ok(admin.delete('/engine-operators/1'));
    await expectOperation('POST ~/operators/sync-all');
    await expectOperation('POST ~/audit/exports', {
      resource: 'operators',
      rows: 1,
      columns: 'Name',
    });
    const rates = file('[{"code": "USD", "name": "Dollar", "toEUR": 0.9}]', 'rates.json');
    await expectOperation('POST ~/currencies/import', rates, asForm);
    await expectOperation('POST ~/softswiss-currencies/import', rates, asForm);
    const { items } = await expectOperation(
      'POST ~/files',
      { type: 'images', ...fileParts({ 'a.png': PNG }) },
      asForm,
    );
    await expectOperation('DELETE ~/files/:id', undefined, at(items[0].id));
    const again = await ok(
      admin.multipart('/files', { type: 'images', ...fileParts({ 'a.png': PNG }) }),
    );
    await expectOperation('POST ~/files/bulk', { keys: [again.items[0].id], remove: true });
    await expectOperation('POST ~/dealers/upload-photo', file(svg(), 'photo.svg'), asForm);
    await expectOperation('POST ~/files/default-poster', fileParts({ 'b.png': PNG }), asForm);
    await expectOperation('POST ~/localization/import/:code', file('{"a": "b"}'), {
      ...at('en'),
      ...asForm,
    });
    await expectOperation(
      'PUT ~/localization/terms/:id/texts/:code',
      { text: 'c' },
      at((await newest('/localization/terms')).id, 'es'),
    );
    await expectOperation('POST ~/localization/deploy', {});
    const { id } = await expectOperation('POST ~/localization/languages', {
      name: 'Latvian',
      code: 'lv',
    });
    await expectOperation('DELETE ~/localization/languages/:id', undefined, at(id));
    await ok(
      admin.post('/localization/help-and-tournaments/folders', {
        type: 'help',
        gameFolder: 'dice',
      }),
    );
    await expectOperation(
      'POST ~/localization/help-and-tournaments/:type/:gameFolder/:lang.md',
      '# Dice',
      at('help', 'dice', 'en'),
    );
  });

  it('holds for bulk changes to limits', async () => {
    await expectOperation('POST ~/limits', {
      partnerId: 1,
      tableId: 1,
      currency: 'EUR',
      settings: FAMILY_DEFAULTS.roulette,
    });
    const from = { fromOperator: 1, fromTables: [1], fromCurrencies: ['EUR'] };
    await expectOperation('POST ~/limits/copy', {
      ...from,
      toOperators: [1],
      toTables: [2],
      toCurrencies: ['EUR'],
    });
    await expectOperation('POST ~/limits/derive', {
      fromCurrency: 'EUR',
      toOperators: [1],
      toCurrencies: ['USD'],
    });
    await expectOperation('POST ~/limits/fill', {
      operator: 2,
      fromOperator: 1,
      cells: [{ tableId: 1, currency: 'EUR' }],
    });
    const content = file('currency;limitType;table.min;table.max;chips.0\nEUR;1;1;5;1');
    await expectOperation(
      'POST ~/limits/import',
      { operators: '1', tables: '1', ...content },
      asForm,
    );
    await expectOperation('POST ~/limits/adjust', {
      filter: { currency: 'USD' },
      amounts: ['table.max'],
      multiply: 2,
    });
    await expectOperation('POST ~/limits/derive-again', { filter: { driftOver: 50 } });
    await expectOperation('POST ~/limits/match', { operator: 2, fromOperator: 1 });
    await expectOperation('POST ~/limits/delete-all', { partnerId: 1 });
  });

  it("holds for an operator's life", async () => {
    const route = 'POST ~/operators/:id';
    await expectOperation(`${route}/suspend`, undefined, { ...at(2), needsReason: true });
    await expectOperation(`${route}/resume`, undefined, at(2));
    await expectOperation(`${route}/rotate-secret`, { overlapHours: 1 }, at(2));
    await expectOperation(`${route}/end-overlap`, undefined, at(2));
    await expectOperation(`${route}/set-up-like`, { name: 'Alike' }, at(2));
  });

  it('holds for commands', async () => {
    for (const route of [
      'PUT ~/tables/:tableId/closeHand',
      'PUT ~/tables/:tableId/openHand',
      'POST ~/tables/cancel-round/:tableId',
      'POST ~/tables/logout-croupier/:tableId',
    ]) {
      await expectOperation(route, undefined, at(1));
    }
    provider.answer = ({ path }) => ({ paused: path === '/pause' });
    for (const action of ['pause', 'resume']) {
      await expectOperation(`POST ~/aggregator-admin/${action}`, { url: provider.url });
      await expectOperation(`GET ~/aggregator-admin/${action}-all`);
    }
    await expectOperation('POST ~/half-paused-switch');
    await expectOperation('POST ~/in-release-switch');
    await expectOperation('POST ~/admin-chat', { message: 'Hello', tableIds: [1], type: 1 });
    await expectOperation('POST ~/chat-history/block-user', { playerId: 'p', partnerId: 1 });
  });

  it('holds for the chat queue, flags and players', () =>
    expectPlayerOperations(live, expectOperation));

  it('holds for grants', async () => {
    const { altente, campaign } = grantsOf(operatorId);
    await expectOperation('POST ~/wazdan-freespins/add', aWazdan());
    await expectOperation('POST ~/wazdan-freespins/delete', await newest('/wazdan-freespins'));
    await expectOperation('POST ~/softswiss/freespins/add', anIssue());
    await expectOperation(
      'POST ~/softswiss/freespins/cancel',
      await newest('/softswiss/freespins'),
    );
    await expectOperation('POST ~/altente-freespins/add', altente);
    await expectOperation('POST ~/altente-freespins/cancel', await newest('/altente-freespins'));
    await expectOperation('POST ~/tomhorn-freespins/add', campaign);
    const { id: campaignId } = await newest('/tomhorn-freespins');
    await expectOperation('POST ~/tomhorn-freespins/assign', {
      campaignId,
      players: 'p',
      currency: 'EUR',
    });
    await expectOperation('POST ~/tomhorn-freespins/cancel', { campaignId });

    await expectOperation('POST ~/tomhorn-freespins/import', [aRow(1)]);
    await expectOperation('POST ~/softswiss/freespins/import', [anIssue()]);
    await expectOperation('POST ~/altente-freespins/import', [{ ...altente, playerId: 'q' }]);
    await expectOperation('POST ~/upload-free-chips/import', [
      { amount: 1, token: secret, gameId: 1, uid: 'a', expiresAt: 9, currency: 'EUR' },
    ]);
    await expectOperation('POST ~/upload-free-chips', file(`1;${secret};1;b;9;EUR`), asForm);
    const budget = await ok(admin.post('/campaigns', { name: 'Walk', operatorId, budgetEUR: 9 }));
    await ok(admin.post(`/wazdan-freespins/add?campaign=${budget.id}`, aWazdan()));
    await expectOperation('POST ~/campaigns/:id/cancel-grants', undefined, at(budget.id));
    provider.answer = 'drop';
    await expectOperation('POST ~/wazdan-freespins/import', [aRow(1), aRow(2)]);
    const { items } = await ok(admin.get('/wazdan-freespins'));
    await expectOperation('POST ~/grants/:id/settle', { as: 'refused' }, at(items[0].id));
    await expectOperation('POST ~/grants/settle', { as: 'refused', ids: [items[1].id] });
  });

  it('holds for accounts', () => expectAccountOperations(server, expectOperation));
}
