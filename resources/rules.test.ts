import { describe, expect, test } from 'vitest';
import { createAjv } from '../core/ajv';
import { allInEnglish } from '../core/faults/fault';
import { defaultsOf } from '../core/record';
import { checkSubmission } from '../core/validate';
import { catalog } from './catalog';

const ajv = createAjv();
const ADVICE =
  'Password must contain a number, at least one special character, one capital and one lowercase letter.';
const password = (text) => ({ password: text, passwordConfirm: text });

/** For each resource: a valid form, the changes that keep it valid, and those that do not. */
const FORMS = {
  users: {
    valid: { username: 'someone', ...password('Abcdef1!') },
    accepted: [
      { username: 'ab' },
      { username: 'x'.repeat(25) },
      { email: '' },
      password('Пароль-1'),
    ],
    refused: [
      [{ username: ' ' }, 'username', 'required'],
      [{ username: ' a ' }, 'username', 'at least 2'],
      [{ username: 'x'.repeat(26) }, 'username', 'greater than 25'],
      [{ username: 'admin\u200b' }, 'username', 'invisible'],
      [{ email: 'someone@' }, 'email', 'valid e-mail'],
      [{ loginConfirmation: true }, 'email', 'required'],
      [{ type: 7 }, 'type', 'must be one of'],
      [{ allowedPages: ['sources'] }, 'allowedPages', 'must be a path'],
      [password(''), 'password', `is required. ${ADVICE}`],
      [password('Abcde1!'), 'password', `at least 8 characters. ${ADVICE}`],
      [password('ABCDEF1!'), 'password', `no lowercase letter. ${ADVICE}`],
      [password('abcdef1!'), 'password', `no capital letter. ${ADVICE}`],
      [password('Abcdefg!'), 'password', `no number. ${ADVICE}`],
      [password('Abcdef 1'), 'password', `no special character. ${ADVICE}`],
      [{ passwordConfirm: '' }, 'passwordConfirm', 'required'],
      [{ passwordConfirm: 'Abcdef1! ' }, 'passwordConfirm', 'does not match'],
    ],
  },
  sources: {
    valid: { name: 'Feed', gameType: 1, order: '0', timeout: '0', ip: '192.0.2.1', port: '80' },
    accepted: [
      { ip: '', port: '', proxy: 1, proxyPort: 80 },
      { proxy: 0, slaveId: '', player: '' },
    ],
    refused: [
      [{ name: 'a' }, 'name', 'at least 2'],
      [{ order: '' }, 'order', 'required'],
      [{ order: -1 }, 'order', '0 or more'],
      [{ timeout: '' }, 'timeout', 'required'],
      [{ gameType: '' }, 'gameType', 'required'],
      [{ port: '' }, 'port', 'required'],
      [{ ip: '', proxy: 0 }, 'proxy', 'required'],
      [{ proxy: 1 }, 'proxyPort', 'required'],
      [{ slaveId: 'abc' }, 'slaveId', 'must be a number'],
      [{ player: '{a: 1}' }, 'player', 'The Player must be a valid json string'],
      [{ player: '[]' }, 'player', 'JSON object'],
    ],
  },
  'source-proxies': {
    valid: { sourceId: 1, apiKey: 'key', slaveId: '0', url: '192.0.2.1' },
    accepted: [{ staticUrl: true }],
    refused: [
      ...['sourceId', 'apiKey', 'slaveId', 'url'].map((name) => [{ [name]: '' }, name, 'required']),
      [{ slaveId: '1.5' }, 'slaveId', 'whole number'],
    ],
  },
  proxies: {
    valid: { proxyId: ' 7 ', source: ' https://proxy.example ' },
    accepted: [
      { source: 'ws://192.0.2.1:80/socket' },
      { source: 'http://пример.рф' },
      { source: 'wss://[::1]:65535' },
    ],
    refused: [
      [{ proxyId: '' }, 'proxyId', 'required'],
      [{ proxyId: '7a' }, 'proxyId', 'must be a number'],
      [{ proxyId: 0 }, 'proxyId', '1 or more'],
      [{ source: '' }, 'source', 'required'],
      [{ source: 'proxy.example' }, 'source', 'URL with a protocol'],
      [{ source: 'http://a:65536' }, 'source', 'URL with a protocol'],
      [{ source: 'javascript://x' }, 'source', 'URL with a protocol'],
      [{ source: 'localhost:80' }, 'source', 'URL with a protocol'],
      [{ type: 2 }, 'type', 'must be one of 1'],
    ],
  },
};

describe.each(Object.entries(FORMS))('the form of %s', (name, { valid, accepted, refused }) => {
  const resource = catalog.get(name);
  const problemsWith = (change) =>
    checkSubmission(resource, ajv.compile(resource.schema), {
      input: { ...valid, ...change },
      encoding: 'text',
      base: defaultsOf(resource.fields),
      creating: true,
      inForm: true,
    }).problems;

  test.each([{}, ...accepted])('accepts %j', (change) => expect(problemsWith(change)).toEqual({}));

  test.each(refused)('refuses %j at %s', (change, field, text) => {
    expect(allInEnglish(problemsWith(change))).toEqual({ [field]: expect.stringContaining(text) });
  });
});
