import { expect, test } from 'vitest';
import { posterIn, withPoster } from './poster';

const OLD = 'default-poster-config/default-posters/old.png';
const NEW = 'default-poster-config/default-posters/new.png';

test.each([
  ['', { poster: NEW }],
  ['{"fade": 2}', { fade: 2, poster: NEW }],
  [`{"fade": 2, "url": "${OLD}"}`, { fade: 2, url: NEW }],
  [`"${OLD}"`, NEW],
])('writes the path into %s', (source, value) => {
  const written = withPoster(source, NEW);
  expect(JSON.parse(written)).toEqual(value);
  expect(posterIn(written)).toBe(NEW);
});

test.each(['{"half": ', '[1]', '7'])('leaves %s alone', (source) => {
  expect(withPoster(source, NEW)).toBeUndefined();
});
