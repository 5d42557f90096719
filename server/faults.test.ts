import { expect, test } from 'vitest';
import { Role } from '../core/access';
import { allInEnglish, IN_ENGLISH, wordFault } from '../core/faults/fault';
import { PASSWORD, startServer } from './testing/startServer';

const server = await startServer();
const { admin, anonymous } = server;
const support = await server.as(Role.User, { allowedPages: [] });

const JSON_TYPE = { 'content-type': 'application/json' };
const someone = { username: 'someone', password: PASSWORD, type: Role.User };

/** The keys of a fault, and of all those inside it. */
const keysIn = (value): string[] =>
  typeof value === 'object' ? [value.key ?? [], Object.values(value).flatMap(keysIn)].flat() : [];

test.each([
  ['signIn.needed', () => anonymous.get('/users')],
  ['signIn.wrong', () => anonymous.post('/token/get', { username: 'admin', password: 'no' })],
  ['signIn.ended', () => anonymous.post('/token/refresh', { refreshToken: 'none' })],
  ['access.page', () => support.get('/operators')],
  ['request.notFound', () => admin.get('/nowhere')],
  ['request.badUrl', () => admin.get('/users/%zz')],
  ['request.unreadable', () => admin.raw('POST', '/users', '<a/>', { 'content-type': 'a/b' })],
  [
    'request.badVersion',
    () => admin.raw('PUT', '/users/1', '{}', { ...JSON_TYPE, 'if-match': 'x' }),
  ],
  ['body.notJson', () => admin.raw('POST', '/users', '{', JSON_TYPE)],
  ['json.keyTwice', () => admin.raw('POST', '/users', '{"a":1,"a":2}', JSON_TYPE)],
  ['query.unsortable', () => admin.get('/users?orderBy=password')],
  ['record.missing', () => admin.get('/users/999')],
  [
    'record.stale',
    () =>
      admin.raw('PUT', '/users/1', '{"email":"a@b.example"}', { ...JSON_TYPE, 'if-match': '"99"' }),
  ],
  ['record.duplicate', () => admin.post('/users', { ...someone, username: 'admin' })],
  ['validation.required', () => admin.post('/users', {})],
  ['password.capital', () => admin.post('/users', { ...someone, password: 'abcdefgh' })],
  ['text.plain', () => admin.post('/users', { ...someone, loginConfirmation: true })],
  ['account.lastAdmin', () => admin.delete('/users/1')],
  ['currency.euroStays', () => admin.delete('/currencies/EUR')],
  [
    'rates.none',
    () => admin.multipart('/currencies/import', { file: new File(['<rates/>'], 'a.xml') }),
  ],
  ['aggregators.none', () => admin.get('/aggregator-admin/pause-all')],
  ['grant.noBatch', () => admin.get('/grants/batches/none')],
  ['undo.noEntry', () => admin.post('/audit/999999/undo', {})],
])('%s is the key of a refusal, whose English is its message', async (key, call) => {
  const { status, body } = await call();
  expect(status).toBeGreaterThanOrEqual(400);
  expect(keysIn(body.fault)).toContain(key);
  expect(wordFault(body.fault, IN_ENGLISH)).toBe(body.message);
  expect(allInEnglish(body.fault.params.errors ?? {})).toEqual(body.errors ?? {});
});
