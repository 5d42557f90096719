import { describe, expect, test } from 'vitest';
import { FAMILY_DEFAULTS } from '../../domain/limits/limit';
import { ok, refusedAt } from '../testing/client';
import { startLive } from '../testing/startLive';
import { PASSWORD } from '../testing/startServer';
import { fileParts } from '../uploads/testing/sampleFiles';

const { server, admin, platform } = await startLive();

const INVISIBLE = ['\u200b', '\u00ad', '\ufeff', '\u200e', '\u202a', '\u2060', '\u200d'];
const addCurrency = (code, more = {}) =>
  admin.post('/currencies', { code, fullName: 'Money', toEUR: 2, ...more });

describe('invisible characters and the Unicode form', () => {
  test('make no second key', async () => {
    for (const code of ['XAU', 'ÉCU']) await ok(addCurrency(code));
    const alike = INVISIBLE.flatMap((mark) => [`X${mark}AU`, `${mark}xau ${mark}`]);
    for (const code of [...alike, 'E\u0301CU']) {
      expect(await addCurrency(code), code).toMatchObject(refusedAt('code', 'already has', 409));
    }
  });

  test('are not stored in a new key, and are no key by themselves', async () => {
    expect(await ok(addCurrency('\u200eXA\u00adG \u200b'))).toMatchObject({ code: 'XAG' });
    expect(await ok(addCurrency('PEN\u0303'))).toMatchObject({ code: 'PEÑ' });
    expect(await addCurrency('\u200b')).toMatchObject(refusedAt('code', 'required'));
    const term = await ok(admin.post('/localization/terms', { key: 'bet.place\u200b' }));
    expect(term.key).toBe('bet.place');
    expect((await admin.post('/localization/terms', { key: 'bet.\u00adplace' })).status).toBe(409);
  });

  test('do not hide a key in a path, a reference or a filter', async () => {
    await ok(addCurrency('XPÉ'));
    const pasted = 'XPE\u0301\u200b';
    const changed = await ok(admin.put(`/currencies/${pasted}`, { code: pasted, toEUR: 1 }));
    expect(changed).toMatchObject({ code: 'XPÉ', toEUR: 1 });
    const child = { updateType: 2, parentCode: pasted, parentMultiplier: 2 };
    expect(await ok(addCurrency('XPD', child))).toMatchObject({ parentCode: 'XPÉ', toEUR: 2 });
    expect((await ok(admin.get('/currencies', { parentCode: pasted }))).items).toHaveLength(1);

    const slot = { tableId: 1, currency: pasted, settings: FAMILY_DEFAULTS.roulette };
    const limit = await ok(admin.post('/limits', { partnerId: 1, ...slot }));
    expect(limit.currency).toBe('XPÉ');
    const limits = [{ ...slot, type: 1 }];
    const template = await ok(admin.post('/limits-templates', { name: 'Pasted', limits }));
    expect(template.limits).toMatchObject([{ currency: 'XPÉ' }]);
    const from = { fromOperator: 1, fromTables: [1], fromCurrencies: [pasted] };
    const to = { toOperators: [2], toTables: [1], toCurrencies: [pasted] };
    await ok(admin.post('/limits/copy', { ...from, ...to }));
    expect((await ok(admin.get('/limits', { currency: pasted }))).items).toHaveLength(2);
  });

  test('do not hide a key in a file', async () => {
    await ok(addCurrency('XTS'));
    const rates = JSON.stringify([
      { code: 'XT\u200bS', toEUR: 4 },
      { code: 'XB\u00adA', toEUR: 5 },
    ]);
    await ok(admin.multipart('/currencies/import', { file: new File([rates], 'rates.json') }));
    expect(await ok(admin.get('/currencies/XTS'))).toMatchObject({ toEUR: 4 });
    expect(await ok(admin.get('/currencies/XBA'))).toMatchObject({ code: 'XBA' });

    const { id } = await ok(admin.post('/localization/terms', { key: 'win' }));
    const translate = (texts) =>
      admin.multipart('/localization/import/en', {
        file: new File([JSON.stringify(texts)], 'en.json'),
      });
    await ok(translate({ 'w\u200bin': 'Win' }));
    expect(await ok(admin.get(`/localization/terms/${id}`))).toMatchObject({
      texts: { en: 'Win' },
    });
    expect((await translate({ lose: 'A', 'lo\u200bse': 'B' })).body.message).toContain(
      'already on line',
    );
  });

  test('stay in free text and passwords, and in a name that needs its joiners', async () => {
    const fullName = 'a\u200bb 👩\u200d💻 e\u0301';
    expect(await ok(addCurrency('XPT', { fullName }))).toMatchObject({ fullName });
    const name = 'می\u200cخواهم 👩\u200d💻 ❤\ufe0f';
    expect(await ok(admin.post('/game-types', { name }))).toMatchObject({ name });

    const password = `${PASSWORD}\u200b`;
    await server.addUser({ username: 'pasted', password });
    await server.signIn('pas\u00adted', password);
    await expect(server.signIn('pasted', PASSWORD)).rejects.toThrow('401');
  });
});

test('accents tell two users, or two files, apart', async () => {
  for (const username of ['zoë', 'zoe']) await server.addUser({ username });
  for (const username of ['zoë', 'zoe']) {
    const client = await server.signIn(username.toUpperCase());
    expect(await ok(client.get('/users/me'))).toMatchObject({ username });
  }
  await expect(server.signIn('zoé')).rejects.toThrow('401');

  const files = { 'año.txt': 'year', 'ano.txt': 'other' };
  await ok(admin.multipart('/files', { type: 'images', ...fileParts(files) }));
  for (const [name, text] of Object.entries(files)) {
    const answer = await fetch(`${server.url}/uploads/images/${name.normalize('NFD')}`);
    expect(await answer.text()).toBe(text);
  }
});

describe('names in many alphabets', async () => {
  const IN_ORDER = [
    'Adam Ægir Álvaro Anna Łukasz Luna Muñoz Muse Ñandú Nora Øystein Ozzy Zoë Zora',
    'Άλφα Βήτα Ωμέγα',
    'Гора Ґанок Дом Егор Ёлка Ель Євген Жук Иван Ігор Ївга Йод Кот Ўзор Фея Яна',
    'アイ あお がいこく カサ かぜ ケア ケーキ ケガ さくら',
  ].flatMap((line) => line.split(' '));
  const at = new Date().toISOString();
  const messages = IN_ORDER.toSorted().map((name) => {
    const player = { type: 'user', playerId: '417', playerName: name, dealerName: name };
    return { id: name, at, tableId: 1, operatorId: 1, ...player, message: `Hi ${name}!` };
  });
  await ok(platform('/chat-messages', { messages }));
  const found = async (query) =>
    (await ok(admin.get('/chat-history', { orderBy: 'playerName', direction: 'ASC', ...query })))
      .items;
  const names = async (query) => (await found(query)).map(({ playerName }) => playerName);

  test('are in dictionary order', async () => {
    expect(await names({ limit: 100 })).toEqual(IN_ORDER);
  });

  test.each([
    ['zoe', ['Zoë']],
    ['ZOE\u0308', ['Zoë']],
    ['lukasz', ['Łukasz']],
    ['mu\u200bnoz \u200b', ['Muñoz']],
    ['oyst', ['Øystein']],
    ['елка', ['Ёлка']],
    ['иод', []],
    ['и', ['Иван']],
    ['гор', ['Гора', 'Егор', 'Ігор']],
    ['евг', []],
    ['かいこく', []],
    ['か', ['カサ', 'かぜ']],
    ['か\u3099いこ', ['がいこく']],
    ['ケーキ', ['ケーキ']],
    ['ケエキ', []],
  ])('are found by %s', async (part, expected) => {
    for (const filter of ['message', 'playerName', 'dealerName']) {
      expect(await names({ [filter]: part }), filter).toEqual(expected);
    }
  });

  test('are found by a pasted id', async () => {
    expect(await found({ playerId: '417\u200b', limit: 100 })).toHaveLength(IN_ORDER.length);

    const log = { id: 'log', at, operatorId: 1, uid: '417', roundId: 'r-1', message: 'Bet' };
    await ok(platform('/logs', { logs: [log] }));
    const query = { operator: 1, uid: '\u200e417', roundId: 'r-1\u200b' };
    expect(await ok(admin.get('/logger', query))).toHaveLength(1);
  });
});
