import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { widgets } from '../../resources/testing/widgets';
import { ok } from '../testing/client';
import { aProxy, aSource, aWidget } from '../testing/records';
import { PASSWORD, startServer } from '../testing/startServer';

const sortedByNote = { ...widgets, list: { ...widgets.list, sortable: ['note'] } };
const server = await startServer({ resources: [sortedByNote] });
const { admin, anonymous } = server;

const JSON_TYPE = { 'content-type': 'application/json' };
const MULTIPART = { 'content-type': 'multipart/form-data; boundary=b' };

function expectAnswered({ status, body }) {
  expect(status, JSON.stringify(body)).toBeLessThan(500);
  expect(status === 200 || (body.message.length > 0 && body.error === body.message)).toBe(true);
}

describe('bad input never gives a 500', () => {
  const ODD_NAMES = ['__proto__', 'constructor', 'toString', 'length', '', 'a.b', 'a[b]', '0'];
  const text = fc.oneof(
    fc.constantFrom(...ODD_NAMES, '\0', ' ', 'null', '[', '[[1]]', '[null]', '{}', '1e999', '-0'),
    fc.constantFrom(
      '9007199254740993',
      '2147483648',
      '5e-324',
      '%',
      "'",
      '0000-01-01',
      '9999-12-31T23:59-23:59',
    ),
    fc.string({ unit: 'binary' }),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(
        text,
        fc.constantFrom(null, true, '\ud800'),
        fc.maxSafeInteger(),
        fc.nat(9),
        fc.float(),
      ),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom(...ODD_NAMES, 'server', 'slot'), tie('value'), { maxKeys: 3 }),
    ),
  }));
  const entriesOf = (names, values) =>
    fc.array(fc.tuple(fc.constantFrom(...names, ...ODD_NAMES.slice(0, 3)), values), {
      minLength: 1,
      maxLength: 2,
    });
  const expectAllAnswered = (numRuns, ...args) =>
    fc.assert(
      fc.asyncProperty(...args.slice(0, -1), async (...drawn) =>
        expectAnswered(await args.at(-1)(...drawn)),
      ),
      { seed: 2, numRuns },
    );

  test.each([
    ['widgets', aWidget, 250],
    ['sources', aSource, 100],
    ['proxies', aProxy, 50],
    ['users', () => ({ username: aWidget().code, password: PASSWORD }), 50],
  ])('in a body for %s', (name, valid, runs) => {
    const names = server.context.catalog.get(name).fields.map((field) => field.name);
    return expectAllAnswered(
      runs,
      entriesOf(names, value),
      fc.constantFrom('post', 'multipart'),
      (entries, send) => admin[send](`/${name}`, { ...valid(), ...Object.fromEntries(entries) }),
    );
  });

  test('in an update', async () => {
    const { code } = await ok(admin.post('/widgets', aWidget()));
    const names = widgets.fields.map(({ name }) => name);
    await expectAllAnswered(100, entriesOf(names, value), (entries) =>
      admin.put(`/widgets/${code}`, Object.fromEntries(entries)),
    );
  });

  test.each(['/token/get', '/token/refresh', '/users/update-password', '/users/reset-password'])(
    'in a body for %s',
    (path) => {
      const valid = {
        username: 'x',
        password: 'x',
        refreshToken: 'x',
        email: 'x@example.com',
        newPassword: PASSWORD,
        newPasswordConfirm: PASSWORD,
      };
      return expectAllAnswered(
        20,
        entriesOf([...Object.keys(valid), 'otp', 'resetToken'], value),
        (entries) => anonymous.post(path, { ...valid, ...Object.fromEntries(entries) }),
      );
    },
  );

  test('in a query', () => {
    const lists = server.context.catalog.resources.map(({ wire, list }) =>
      fc.tuple(
        fc.constant(wire.path),
        entriesOf(
          ['limit', 'offset', 'orderBy', 'direction', ...list.filters.map(({ name }) => name)],
          text,
        ),
      ),
    );
    return expectAllAnswered(200, fc.oneof(...lists), ([path, entries]) =>
      admin.get(path, entries),
    );
  });

  test('in a key', () =>
    expectAllAnswered(
      150,
      fc.constantFrom('GET', 'PUT', 'DELETE'),
      fc.constantFrom('/widgets', '/proxies'),
      fc.oneof(
        text.map(encodeURIComponent),
        fc.constantFrom('%', '%E0%A4', '%ED%A0%80', 'x'.repeat(7000)),
      ),
      (method, path, key) =>
        admin.raw(method, `${path}/${key}`, method === 'PUT' ? '{}' : undefined, JSON_TYPE),
    ));

  test('in a header', () => {
    const names = [
      'authorization',
      'if-match',
      'x-reason',
      'idempotency-key',
      'content-type',
      'content-encoding',
      'accept-encoding',
    ];
    const values = fc.oneof(
      fc.string(),
      fc.constantFrom(
        '%00',
        '%ff',
        'ÿ',
        `"${'9'.repeat(400)}"`,
        'multipart/form-data',
        'text/plain',
        'gzip',
      ),
    );
    return expectAllAnswered(
      150,
      fc.dictionary(fc.constantFrom(...names), values, { maxKeys: 2 }),
      (headers) => admin.put('/game-types/1', { name: `Roulette ${aWidget().code}` }, headers),
    );
  });

  test('in multipart that is cut short or garbled', () => {
    const whole = [
      '--b\r\nContent-Disposition: form-data; name="name"\r\n\r\nWidget',
      '--b\r\nContent-Disposition: form-data; name="extras"\r\nContent-Type: application/json\r\n\r\n{"a":1}',
      '--b\r\nContent-Disposition: form-data; name="logo"; filename="a.png"\r\n\r\nPNG',
      '--b--\r\n',
    ].join('\r\n');
    return expectAllAnswered(150, fc.nat(whole.length), fc.nat(whole.length), (start, length) =>
      admin.raw('POST', '/widgets', whole.slice(0, start) + whole.slice(start + length), MULTIPART),
    );
  });

  test('in sorted text that is longer than an index entry may be', async () => {
    const note = randomBytes(4000).toString('hex');
    expectAnswered(await admin.post('/widgets', aWidget({ note })));
  });
});
