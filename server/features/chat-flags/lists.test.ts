import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readPhrase } from '../../../domain/chat-flags/phrase';
import { PLAYERS, TROUBLED_LINES } from '../../../simulator/engine/players';
import { EXAMPLES } from './testing/examples';
import { figures, matchShipped, SHIPPED } from './testing/measure';

it('ships only phrases that staff could save', () => {
  expect(SHIPPED.filter(({ phrase }) => readPhrase(phrase).fault ?? phrase.length > 500)).toEqual(
    [],
  );
});

it.each(Object.entries(EXAMPLES))('finds %s in the examples of it', (kind, lines) => {
  const found = lines
    .trim()
    .split(/\n\s*/)
    .map((message) => ({ message, ...matchShipped(message) }));
  expect(found.filter((each) => (each.kind ?? 'none') !== kind)).toEqual([]);
});

it("flags none of the demo's ordinary chatter, and each of its troubled lines", () => {
  const kinds = TROUBLED_LINES.map(([, , message]) => matchShipped(message)?.kind);
  expect(kinds).toEqual(['cheating', 'abuse', 'cheating', 'harm', 'harm', 'abuse']);
  expect(PLAYERS.flatMap(({ lines }) => lines).filter(matchShipped)).toEqual([]);
});

it('has the misses and false flags that the docs give', () => {
  const docs = readFileSync('docs/reference/measurements.md', 'utf8').replace(/\s+/g, ' ');
  expect(figures().filter((row) => !docs.includes(row))).toEqual([]);
});
