import { expect, test } from 'vitest';
import { naming } from './format';

test.each([
  ['Oasis', 'Oasis has no limits', 'Oasis has no limits'],
  ['Oasis', 'Not allowed', 'Oasis: Not allowed'],
  ['https://one.example/', 'one.example answered 500', 'one.example answered 500'],
  ['https://one.example/b', 'one.example is down', 'https://one.example/b: one.example is down'],
])('names %s once in "%s"', (name, cause, expected) => {
  expect(naming(name, cause)).toBe(expected);
});
