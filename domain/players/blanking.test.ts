import { describe, expect, it } from 'vitest';
import { blanked, blankText } from './blanking';

const blanking = { mark: '[x]', takes: (key) => ['firstname', 'address'].includes(key) };

describe('blanking', () => {
  it.each([
    [
      '{"user":{"first_name":"Ana","id":7},"n":1.10}',
      '{"user":{"first_name":"[x]","id":7},"n":1.10}',
    ],
    [
      '{"address":{"lines":["a","b"],"zip":1010},"b":9007199254740993}',
      '{"address":{"lines":["[x]","[x]"],"zip":"[x]"},"b":9007199254740993}',
    ],
    ['{"body":"{\\"FirstName\\": \\"A \\\\\\"B\\"}"}', '{"body":"{\\"FirstName\\": \\"[x]\\"}"}'],
    ['Sent {"firstname":"Ana","amount":5', 'Sent {"firstname":"[x]","amount":5'],
    [
      'https://w.example/a?firstname=Ana%20P&amount=5',
      'https://w.example/a?firstname=[x]&amount=5',
    ],
    ['user%5Bfirst_name%5D=Ana&b=1', 'user%5Bfirst_name%5D=[x]&b=1'],
    ['data=%7B%22firstname%22%3A%22Ana%22%7D', 'data=%7B%22firstname%22%3A%22%5Bx%5D%22%7D'],
    [
      '<p firstname="Ana P"><a:FirstName>Ana</a:FirstName><n>5</n></p>',
      '<p firstname="[x]"><a:FirstName>[x]</a:FirstName><n>5</n></p>',
    ],
    ['First-Name: Ana P\r\nHost: w', 'First-Name: [x]\r\nHost: w'],
  ])('blanks %s', (text, wanted) => {
    expect(blankText(text, blanking)).toBe(wanted);
    expect(blankText(wanted, blanking)).toBe(wanted);
  });

  it('gives back the same value if nothing is in it', () => {
    const value = { amount: 5, firstname: null, note: 'a=b' };
    expect(blanked(value, blanking)).toBe(value);
  });
});
