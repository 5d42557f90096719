import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { othersBlanker } from './others';
import { secretBlanker } from './secrets';

describe('secrets', () => {
  const STORED = 'k3y/w&th=ödd+"signs" 7';
  const secrets = secretBlanker();
  for (const secret of [STORED, '1234', '987654321']) secrets.add(secret);
  const base64 = (text: string) => Buffer.from(text).toString('base64');

  it.each<unknown>([
    { 'X-Request-Sign': 'LEAK', api_key: 'LEAK', sessionId: 'LEAK', auth: { user: 'LEAK' } },
    { body: JSON.stringify({ inner: JSON.stringify({ Password: 'LEAK' }) }) },
    'https://user:LEAK@w.example/debit?a=1&access_token=LEAK#sig=LEAK',
    '<r token="LEAK"><ns:Secret>LEAK</ns:Secret><p name="apiKey" value="LEAK"/><p name="hash">LEAK</p></r>',
    '<r><credentials><login>LEAK</login></credentials></r>',
    'POST /debit\r\nCookie: a=LEAK; b=LEAK\r\nAuthorization: Digest LEAK',
    "Refused (token=LEAK), with {'secret': 'LEAK LEAK'} and Bearer LEAKLEAK",
    { headers: [['Authorization', 'LEAK'], { name: 'Cookie', value: 'LEAK' }] },
    { rawHeaders: ['Host', 'w', 'X-Token', 'LEAK'] },
  ])('blanks by key in %j', (value) => {
    expect(JSON.stringify(secrets.free(value))).not.toContain('LEAK');
  });

  it.each([
    STORED,
    STORED.toUpperCase(),
    encodeURIComponent(STORED),
    encodeURIComponent(encodeURIComponent(STORED)),
    new URLSearchParams({ a: STORED }).toString(),
    JSON.stringify({ a: STORED }).replace('/', '\\/').replace('ö', '\\u00f6'),
    `<a>${STORED.replace('&', '&amp;').replaceAll('"', '&quot;')}</a>`,
    `/path/${base64(`user:${STORED}`)}`,
  ])('blanks by value in %s', (text) => {
    const result = JSON.stringify(secrets.free({ note: `see ${text} here`, [text]: 1 }));
    expect(result).toMatch(/see .*\[secret\].* here/);
    expect(result).not.toMatch(/k3y|signs|azN5|dXNlcj/i);
  });

  it('leaves the money trail as it is', () => {
    const call = {
      userKey: 'k9',
      amount: '1234',
      balance: 1234,
      note: 'Bet 12345 and 1234.5 on Basic strategy',
      body: '{"id":9007199254740993,"amount":1.10}',
    };
    expect(secrets.free(call)).toEqual(call);
    expect(secrets.free({ a: 'pin 1234', b: 987654321 })).toEqual({
      a: 'pin [secret]',
      b: '[secret]',
    });
  });

  it('blanks a stored secret whatever stands around it', () => {
    const check = fc.property(fc.string(), fc.string(), (before, after) => {
      expect(secrets.free(before + STORED + after)).not.toContain('signs');
    });
    fc.assert(check, { seed: 20 });
  });
});

describe('other players', () => {
  const blanker = othersBlanker(
    [{ operatorId: 1, ids: ['100-a'], names: ['Ana'] }],
    [
      { operatorId: 1, ids: ['100'], names: ['Bob', 'さくら', 'amount'] },
      { operatorId: 2, ids: ['100-a'] },
    ],
    ['r-100'],
  );
  const GONE = '[another player]';

  it.each<[unknown, unknown]>([
    [
      { bets: [{ uid: '100-a' }, { uid: 'stranger', amount: 7 }] },
      { bets: [{ uid: '100-a' }, GONE] },
    ],
    [{ top: { playerId: 100, amount: 7 } }, { top: GONE }],
    [[{ operatorId: 2, uid: '100-a' }], [GONE]],
    [{ winners: ['Ana', 'stranger'] }, { winners: ['Ana', GONE] }],
    [
      { '100-a': 5, stranger: 7 },
      { '100-a': 5, [GONE]: GONE },
    ],
    ['{"top":{"uid":"100"},"n":9007199254740993}', `{"top":"${GONE}","n":9007199254740993}`],
    ['BOB, Bobby and さくらさん in r-100', `${GONE}, Bobby and ${GONE}さん in r-100`],
    [`https://w.example/?with=${encodeURIComponent('さくら')}`, `https://w.example/?with=${GONE}`],
    [
      { amount: 100, balance: '100', uid: '100-a' },
      { amount: 100, balance: '100', uid: '100-a' },
    ],
  ])('takes them out of %j', (details, wanted) => expect(blanker.details(details)).toEqual(wanted));

  it.each([
    ['@Ana we are looking into it', false],
    ['Write to help@studio.example', false],
    ['@Anatoly your card was declined', true],
    ['Well played, Bob', true],
  ])('judges whether "%s" concerns them', (text, wanted) => {
    expect(blanker.concernOthers(text)).toBe(wanted);
  });
});
