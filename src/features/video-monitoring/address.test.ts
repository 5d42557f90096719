import { expect, test } from 'vitest';
import { streamAddress, withNewestToken } from './address';

test.each([
  ['?quality={quality}&jwt={jwt}', 'a&b', '?quality=High&jwt=a%26b'],
  ['?quality={quality}&jwt={jwt}', undefined, '?quality=High'],
  ['?jwt={jwt}', undefined, ''],
])('%s with the token %s', (query, jwt, filled) => {
  expect(streamAddress(`https://v.example/{stream}.m3u8${query}`, '$&{jwt}', jwt)).toBe(
    `https://v.example/%24%26%7Bjwt%7D.m3u8${filled}`,
  );
});

test.each([
  ['/7.ts?jwt=first%2B', '/7.ts?jwt=third'],
  ['/second/7.ts', '/third/7.ts'],
  ['/7.ts', '/7.ts'],
])('%s is asked for as %s', (address, renewed) => {
  expect(withNewestToken(address, ['first+', 'second', 'third'])).toBe(renewed);
});
