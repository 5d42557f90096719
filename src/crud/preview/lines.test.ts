import { expect, test } from 'vitest';
import { catalog } from '../../../resources/catalog';
import { linesOf } from './lines';

const labelsOf = (resource, before, after) =>
  linesOf({ resource, key: '1', before, after }, catalog.get(resource), ({ label }) => label).map(
    ({ label }) => label,
  );

const settings = (amount) => ({
  max: { evenMoney: amount },
  chips: [{ position: amount, value: amount }],
});

test("a limit's amounts go by their own labels, after the fields declared before them", () => {
  const limit = (amount) => ({ settings: settings(amount), limitName: `Salon ${amount}` });
  expect(labelsOf('limits', limit(1), limit(2))).toEqual([
    'Limit name',
    'Even money max',
    'Chip 1',
  ]);
});

test('rows are counted from one', () => {
  const template = (tableId) => ({ limits: [{ tableId, settings: settings(tableId) }] });
  expect(labelsOf('limits-templates', template(1), template(2))).toEqual([
    'Limits 1 › Table',
    'Limits 1 › Even money max',
    'Limits 1 › Chip 1',
  ]);
});

test('keys inside JSON keep their spelling, and a new record lists no empty field', () => {
  const table = { name: '', sourceIds: [], options: { isLeft: true }, version: 1 };
  expect(labelsOf('tables', null, table)).toEqual(['Options › isLeft']);
});
