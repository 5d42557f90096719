import { describe, expect, test } from 'vitest';
import { widgets } from '../../resources/testing/widgets';
import { ok, refusedAt } from '../testing/client';
import { aWidget } from '../testing/records';
import { startServer } from '../testing/startServer';

const { admin } = await startServer({ resources: [widgets] });

const MB = 1024 * 1024;
const JSON_TYPE = { 'content-type': 'application/json' };
const MULTIPART = { 'content-type': 'multipart/form-data; boundary=b' };

describe('what cannot be kept exactly is refused', () => {
  const withExtras = (source) => `{"code": "x", "name": "Widget", "extras": ${source}}`;
  const part = (name, source, headers = '') =>
    `--b\r\nContent-Disposition: form-data; name="${name}"\r\n${headers}\r\n${source}\r\n`;
  const inParts = (source, headers?) =>
    `${part('code', 'x')}${part('name', 'Widget')}${part('extras', source, headers)}--b--`;

  describe.each([
    ['a JSON body', withExtras, JSON_TYPE],
    ['a part', inParts, MULTIPART],
    [
      'a part marked as JSON',
      (source) => inParts(source, 'Content-Type: application/json\r\n'),
      MULTIPART,
    ],
  ])('in %s', (_, bodyOf, headers) => {
    test.each([
      ['would lose digits', '{"id": 9007199254740993}'],
      ['would lose digits', '[1e400]'],
      ['"__proto__" is reserved', '{"__proto__":{"polluted":1}}'],
      ['nested more than 32', `${'['.repeat(33)}${']'.repeat(33)}`],
      ['nested more than 32', `${'['.repeat(100_000)}${']'.repeat(100_000)}`],
    ])('%s (%#)', async (cause, source) => {
      expect(await admin.raw('POST', '/widgets', bodyOf(source), headers)).toMatchObject({
        status: 400,
        body: { message: expect.stringContaining(cause) },
      });
      expect({}).not.toHaveProperty('polluted');
    });
  });

  test.each(['', '[]', 'null', '"text"', '{"name": '])('the body %j', async (body) => {
    expect((await admin.raw('POST', '/widgets', body, JSON_TYPE)).status).toBe(400);
  });
});

describe('size limits', () => {
  test.each([
    ['post', '/widgets', { note: 'x'.repeat(5 * MB) }],
    ['multipart', '/widgets', { note: 'x'.repeat(5 * MB + 1) }],
    ['multipart', '/widgets', { name: 'x'.repeat(3 * MB), note: 'x'.repeat(3 * MB) }],
    ['multipart', '/widgets', Object.fromEntries(Array.from({ length: 1001 }, (_, n) => [n, '']))],
    ['post', '/token/get', { username: 'x'.repeat(17 * 1024) }],
    ['multipart', '/token/get', { username: 'x'.repeat(17 * 1024) }],
  ])('%s to %s is a 413 (%#)', async (send, path, body) => {
    expect((await admin[send](path, body)).status).toBe(413);
  });

  test.each(
    [
      ['/widgets', 'name', 'x'.repeat(501), '500 characters'],
      ['/widgets', 'note', 'x'.repeat(10_001), '10000 characters'],
      ['/proxies', 'source', `wss://a/${'x'.repeat(4.9 * MB)}`, '500 characters'],
      ['/users', 'email', `${'a.'.repeat(2.4 * MB)}@`, '254 characters'],
      ['/widgets', 'rate', `1.${'0'.repeat(4 * MB)}1`, 'more digits'],
      ['/widgets', 'tags', Array(MB).fill(1), '10000 entries'],
      ['/widgets', 'gameTypes', Array.from({ length: 10_001 }, (_, n) => n), '10000 entries'],
    ].map(([path, field, given, text]) => ({ path, field, given, text })),
  )('too much in $field is a 400 at the field', async ({ path, field, given, text }) => {
    const valid = path === '/widgets' ? aWidget() : {};
    expect(await admin.post(path, { ...valid, [field]: given })).toMatchObject(
      refusedAt(field, text),
    );
  });

  test('a JSON value just under the limit is kept', async () => {
    const extras = '\n'.repeat(2.4 * MB);
    expect((await ok(admin.post('/widgets', aWidget({ extras })))).extras === extras).toBe(true);
  });
});

test.each([
  [
    'long names',
    Object.fromEntries(Array.from({ length: 400 }, (_, n) => [n + 'x'.repeat(9999), 1])),
  ],
  ['one huge name', { ['x'.repeat(4 * MB)]: 1 }],
])('the refusal of %s is short', async (_, fields) => {
  const { status, body } = await admin.post('/widgets', aWidget(fields));
  expect([status, JSON.stringify(body).length < MB]).toEqual([400, true]);
});
