import { expect, it } from 'vitest';
import { png } from '../../../core/testing/images';
import { ok } from '../../testing/client';
import { anOperator, startMove } from './testing/oldBackEnd';

const line = (pattern) => expect.stringMatching(pattern);

it('fetches files and pictures from the CDN alone, and lists no picture in public', async () => {
  const { old, server, admin, run, runThrice } = await startMove();
  const cdn = `${old.url}/cdn`;
  const dealer = (id, photo) => ({
    id,
    uid: `u${id}`,
    name: 'Ilze',
    password: 'ilze',
    manager: 1,
    photo,
  });
  const names = ['rules 1.md', 'gone.md', 'page.html', 'fake.png', '../up.md'];
  Object.assign(old.lists, {
    '/operators': [anOperator(7, { logo: '/logos/seven.png' })],
    '/dealers': [
      dealer(1, `${cdn}/dealers/ilze%201.png`),
      dealer(2, 'http://127.0.0.1:1/other.png'),
    ],
    '/files': {
      items: [{ name: 'documents', files: names.map((name) => ({ name, date: '2020-01-02' })) }],
    },
  });
  old.files = {
    'logos/seven.png': png(10, 10),
    'dealers/ilze 1.png': png(20, 20),
    'documents/rules 1.md': '# Rules',
    'documents/page.html': '<html>',
    'documents/fake.png': '<script>',
  };
  const unasked = await run({ dryRun: true });
  expect(unasked.isWhole).toBe(true);
  expect(unasked.notes).toContainEqual(
    line(/^files: Not asked for. The source lists 5 files, .* 3 pictures/),
  );

  const { left, notes } = await runThrice({ cdn });
  expect(left.map((each) => each.split(':')[0]).sort()).toEqual(
    ['../up.md', 'fake.png', 'gone.md', 'page.html'].map((name) => `files documents/${name}`),
  );
  expect(notes).toContainEqual(line(/other.png: It lies outside --cdn/));
  expect(old.calls.filter((name) => /Bearer|no call/.test(name))).toEqual([]);
  expect((await ok(admin.get('/dealers/1'))).photo).toBe('dealers/ilze 1.png');
  for (const path of ['logos/seven.png', 'dealers/ilze 1.png', 'documents/rules 1.md']) {
    const served = await fetch(`${server.url}/uploads/${path}`);
    expect(Buffer.from(await served.arrayBuffer())).toEqual(Buffer.from(old.files[path]));
  }
  expect(await ok(server.anonymous.get('/files'))).toMatchObject([
    { name: 'documents', files: [{ date: '2020-01-02T00:00:00.000Z' }] },
  ]);

  // A file that cannot be fetched today is not one that the source has removed.
  delete old.files['documents/rules 1.md'];
  expect((await run({ cdn, prune: true })).counts.files).toMatchObject({ removed: 0, here: 3 });
});

it('brings the languages that are named, and overwrites only texts that it brought', async () => {
  const exportOf = (code) => `/localization/export/${code}.json`;
  const { old, admin, runThrice } = await startMove({
    [exportOf('en')]: { bet: { max: 'Max', min: 'Min' }, own: 'Theirs' },
    [exportOf('de')]: { 'bet.max': 'Höchstens', 'bet.min': 5 },
  });
  await ok(admin.post('/localization/terms', { key: 'own', english: 'Ours', group: 'mine' }));
  const first = await runThrice({ languages: ['en', 'de'] });
  expect(first.left).toEqual([line(/^translations en own: Not brought: .* made here/)]);
  expect(await ok(admin.get(exportOf('en')))).toEqual({
    'bet.max': 'Max',
    'bet.min': 'Min',
    own: 'Ours',
  });
  expect((await ok(admin.get('/localization/languages'))).items.at(-1)).toMatchObject({
    code: 'de',
    name: 'German',
  });

  old.lists[exportOf('en')] = { 'bet.max': 'At most' };
  await runThrice({ languages: ['en'], prune: true });
  expect(await ok(admin.get(exportOf('en')))).toEqual({ 'bet.max': 'At most', own: 'Ours' });
  expect(await ok(admin.get(exportOf('de')))).toEqual({ 'bet.max': 'Höchstens', 'bet.min': '5' });
});

it('takes grants into the ledger as they stand, only forward, and never to be sent', async () => {
  const spins = (txId, state, more = {}) => ({
    id: txId,
    txId,
    state,
    operatorId: 7,
    playerId: '000417',
    currency: 'EUR',
    type: 'regular',
    count: 10,
    stake: 0.2,
    tableId: 9001,
    startDate: '2040-01-01 00:00:00',
    endDate: '2040-02-01 00:00:00',
    ...more,
  });
  const campaign = (id) => ({
    id,
    code: `C${id}`,
    name: 'Spring',
    games: ['a', 'b'],
    currencies: ['EUR'],
    state: 'Running',
  });
  const { old, admin, server, runThrice } = await startMove({
    '/operators': [anOperator(7, { tomHornSettings: { partner: 'p' } })],
    '/wazdan-freespins': {
      items: [spins('a', 'active', { skinId: 4 }), spins('b', 'deleted'), spins('c', 'queued')],
    },
  });
  old.answer = (path, query) => {
    if (path === '/altente-freespins') return { raw: [404, '{}'] };
    return (
      path === '/tomhorn-freespins' && {
        items: query.has('secret') ? [campaign(1)] : [campaign(1), campaign(2)],
      }
    );
  };
  const { left } = await runThrice();
  expect(left).toEqual(['tomhorn-freespins 2, operatorId: Not brought: its operator is not known']);
  const states = async () =>
    (await ok(admin.get('/wazdan-freespins'))).items.map(({ txId, state }) => txId + state).sort();
  expect(await states()).toEqual(['aactive', 'bdeleted', 'cunknown']);
  expect((await ok(admin.get('/wazdan-freespins'))).items.at(-1)).toMatchObject({
    skinId: 4,
    canCancel: true,
    startDate: '2040-01-01T00:00:00.000Z',
  });
  expect((await ok(admin.get('/tomhorn-freespins'))).items).toMatchObject([
    { code: 'C1', operatorId: 7, games: ['a', 'b'] },
  ]);

  old.lists['/wazdan-freespins'].items = [
    spins('a', 'finished'),
    spins('b', 'active'),
    spins('c', 'active'),
  ];
  await runThrice({ prune: true });
  expect(await states()).toEqual(['afinished', 'bdeleted', 'cactive']);
  expect(await server.rows('sys_outbox')).toEqual([]);
});
