import { expect, test } from 'vitest';
import { droppedPlaceholders } from './placeholders';

test.each([
  ['{{a}} and {b}', '{b} y {{ a }}', []],
  ['{{count}} seats', '{count} asientos', ['{{count}}']],
  ['Hi %{name}, %1$d of %s', 'Hola %{nombre}', ['%{name}', '%1$d', '%s']],
  ['50% sure, 10%discount', 'Seguro', []],
  ['{{a}}', '', []],
])('%s as "%s" drops %j', (english, translation, dropped) => {
  expect(droppedPlaceholders(english, translation)).toEqual(dropped);
});
