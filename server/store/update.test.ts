import { describe, expect, test } from 'vitest';
import { widgets } from '../../resources/testing/widgets';
import { ok, refusedAt } from '../testing/client';
import { aWidget } from '../testing/records';
import { startServer } from '../testing/startServer';

const { admin } = await startServer({ resources: [widgets] });

const FILLED = {
  name: 'Widget',
  note: 'two\nlines <b>as text</b>',
  price: 143.48,
  rate: 0.00000001,
  count: 3,
  active: true,
  token: '000417',
  gameTypes: [3, 1],
  tags: ['a', 'b'],
  launchDay: '2026-03-01',
  startsAt: '2026-03-29T02:30:00.000Z',
  extras: { z: [1, null, { constructor: '' }], a: ' kept ' },
  vendor: { server: 'one', port: 1, foreign: { key: true } },
  skins: [{ slot: 1, skin: 'red', foreign: 1 }],
};
const OPTIONAL = Object.keys(FILLED).filter((name) => name !== 'name');

const create = (fields?) => ok(admin.post('/widgets', aWidget(fields)));
const read = (code) => ok(admin.get(`/widgets/${encodeURIComponent(code)}`));

describe.each([
  ['JSON', admin.post, admin.put],
  ['multipart', admin.multipart, (path, body) => admin.multipart(path, body, { method: 'PUT' })],
])('in %s', (encoding, post, put) => {
  test('every kind of value comes back as sent', async () => {
    const created = await ok(post('/widgets', aWidget(FILLED)));
    expect(created).toMatchObject({ ...FILLED, id: expect.any(Number), version: 1 });
    expect(await read(created.code)).toEqual(created);
    expect(Object.keys(created.extras)).toEqual(['z', 'a']);
  });

  test('changing only the name leaves every other value, unknown keys too', async () => {
    const before = await create(FILLED);
    const after = await ok(put(`/widgets/${before.code}`, { name: ' Renamed ' }));
    expect(after).toEqual({ ...before, name: 'Renamed', version: 2 });
  });

  test('a record sent back as it came changes nothing', async () => {
    const before = await create(FILLED);
    expect(await ok(put(`/widgets/${before.code}`, before))).toEqual(before);
  });

  test('null clears each optional field: no 0, no false and no default', async () => {
    const { code } = await create(FILLED);
    const blanks = Object.fromEntries(OPTIONAL.map((name) => [name, null]));
    await ok(put(`/widgets/${code}`, blanks));
    await ok(put(`/widgets/${code}`, { name: 'Again' }));
    expect(await read(code)).toMatchObject({ ...blanks, gameTypes: [] });
  });

  test('a required field cannot be cleared', async () => {
    const { code } = await create();
    expect(await put(`/widgets/${code}`, { name: null })).toMatchObject(
      refusedAt('name', 'The Name field is required'),
    );
  });

  test('a default fills an absent field on create, but not an erased one', async () => {
    expect(await ok(post('/widgets', aWidget()))).toMatchObject({ note: 'new', kind: 'regular' });
    expect(await ok(post('/widgets', aWidget({ note: '' })))).toMatchObject({ note: null });
  });

  test('hidden fields are neither checked nor kept', async () => {
    const { code } = await create({ count: 3, value: 'nonsense' });
    const path = `/widgets/${code}`;
    expect(await put(path, { kind: 'variable' })).toMatchObject(refusedAt('value', 'required'));
    const switched = await ok(put(path, { kind: 'variable', value: 2, count: -1 }));
    expect(switched).toMatchObject({ count: null, value: 2 });
  });

  test('a section is patched key by key, and is absent once erased', async () => {
    const path = `/widgets/${(await create({ vendor: { server: 'one', port: 1 } })).code}`;
    const keys = (vendor) =>
      encoding === 'multipart'
        ? Object.fromEntries(
            Object.entries(vendor).map(([name, value]) => [`vendor[${name}]`, value]),
          )
        : { vendor };
    expect((await ok(put(path, keys({ port: 2 })))).vendor).toEqual({
      server: 'one',
      port: 2,
    });
    expect(await put(path, keys({ server: '' }))).toMatchObject(refusedAt('vendor.server'));
    expect((await ok(put(path, keys({ server: ' ', port: '' })))).vendor).toBeNull();
  });

  test('a section sent as JSON text is the whole of it', async () => {
    const path = `/widgets/${(await create({ vendor: { server: 'one', port: 1 } })).code}`;
    expect((await ok(put(path, { vendor: '{"server": "two"}' }))).vendor).toEqual({
      server: 'two',
    });
  });

  test('the key is fixed, and what the server sets is ignored', async () => {
    const { id, code } = await create();
    const path = `/widgets/${code}`;
    expect(await put(path, { code: 'other' })).toMatchObject(
      refusedAt('code', 'cannot be changed'),
    );
    expect(await ok(put(path, { id: 999, version: 9 }))).toMatchObject({ id, version: 1 });
  });

  test.each([
    [{ nmae: 'typo' }, 'nmae', 'There is no field "nmae"'],
    [{ rate: '1,000' }, 'rate', 'ambiguous'],
    [{ count: '1.000' }, 'count', 'ambiguous'],
    [{ count: '9007199254740993' }, 'count', 'more digits'],
    [{ price: 1.005 }, 'price', 'multiple of 0.01'],
    [{ launchDay: '2026-02-30' }, 'launchDay', 'must be a date'],
    [{ gameTypes: [1, 77] }, 'gameTypes', 'There is no game type 77'],
    [{ tableId: 5 }, 'tableId', 'There is no table 5'],
    [{ skins: [{ slot: 1, skin: 'a' }, { slot: 2 }] }, 'skins.1.skin', 'required'],
  ])('%j is a 400 at the field, and nothing is saved', async (fields, field, text) => {
    const before = await create();
    const answer = await put(`/widgets/${before.code}`, { name: 'Changed', ...fields });
    expect(answer).toMatchObject(refusedAt(field, text));
    expect(answer.body.error).toBe(answer.body.message);
    expect(await read(before.code)).toEqual(before);
  });

  test('2,5 is 2.5', async () => {
    expect(await ok(post('/widgets', aWidget({ rate: '2,5' })))).toMatchObject({ rate: 2.5 });
  });
});

describe('multipart', () => {
  function formOf(parts) {
    const form = new FormData();
    for (const part of [...Object.entries(aWidget()), ...parts]) form.append(...part);
    return form;
  }

  test.each([
    ['active=false', { active: false }],
    ['active=0', { active: false }],
    ['active=true', { active: true }],
    ['tags=a', { tags: ['a'] }],
    ['tags=a&tags=b', { tags: ['a', 'b'] }],
    ['gameTypes[]=2&gameTypes[]=1&gameTypes[]=2', { gameTypes: [2, 1] }],
    ['vendor[server]=Иван&vendor[port]=80', { vendor: { server: 'Иван', port: 80 } }],
  ])('reads the parts %s', async (parts, values) => {
    const form = formOf(new URLSearchParams(parts));
    expect(await ok(admin.multipart('/widgets', form))).toMatchObject(values);
  });

  test('refuses a file where none belongs', async () => {
    const answer = await admin.multipart('/widgets', aWidget({ note: new Blob(['x']) }));
    expect(answer).toMatchObject(refusedAt('note', 'takes no file'));
  });
});

describe('keys in paths', () => {
  test.each(['a b', 'Иван', 'a+b&c=d;e', 'v1.2', '000417', '"<:*>"', '東'.repeat(500)])(
    '%s works in every call',
    async (code) => {
      const path = `/widgets/${encodeURIComponent(code)}`;
      await create({ code });
      await ok(admin.put(path, { name: 'Changed' }));
      expect(await ok(admin.get(path))).toMatchObject({ code, name: 'Changed' });
      await ok(admin.delete(path));
      expect((await admin.get(path)).status).toBe(404);
    },
  );

  test.each(['BTC/2', 'VIP%', 'a?b', 'a#b', 'a\\b', '..'])(
    '%s is refused at creation',
    async (code) => {
      expect(await admin.post('/widgets', aWidget({ code }))).toMatchObject(refusedAt('code'));
    },
  );

  test.each(['/widgets/none', '/widgets/%00', '/proxies/abc', '/proxies/1.5', '/proxies/1e30'])(
    '%s is not found',
    async (path) => {
      const answers = await Promise.all([admin.get(path), admin.put(path, {}), admin.delete(path)]);
      expect(answers.map(({ status }) => status)).toEqual([404, 404, 404]);
    },
  );
});

test('an amount has at most the decimals of its currency', async () => {
  await ok(
    admin.post('/currencies', { code: 'YEN', fullName: 'Yen', toEUR: 0.006, fractionDigits: 0 }),
  );
  const widget = { code: 'money', name: 'Money', stake: 143.48 };
  const post = (more) => admin.post('/widgets', { ...widget, ...more });
  expect(await post({})).toMatchObject(refusedAt('stake', 'needs a currency'));
  expect(await post({ currency: 'EUR', stake: 1e-8 })).toMatchObject(
    refusedAt('stake', 'at most 2 decimals'),
  );
  expect(await post({ currency: 'EUR', stake: '10.000' })).toMatchObject(
    refusedAt('stake', 'ambiguous'),
  );
  expect(await ok(post({ currency: 'EUR' }))).toMatchObject(widget);
  expect(await admin.put('/widgets/money', { currency: 'YEN' })).toMatchObject(
    refusedAt('stake', 'at most 0 decimals'),
  );
});
