import { expect, test } from 'vitest';
import { createAjv } from '../../core/ajv';
import { worded } from '../../core/testing/worded';
import { catalog } from '../../resources/catalog';
import { atOnce } from '../../core/steps';
import { planRatesImport } from './planImport';
import { jsonEntries } from './readCurrencyFile';

const resource = catalog.get('currencies');
const manual = { fullName: 'Name', updateType: 0, type: 3, fractionDigits: 2 };
const stored = [
  { ...manual, code: 'CHF', toEUR: 1 },
  { ...manual, code: 'BTC', toEUR: 1000 },
  { ...manual, code: 'mBTC', toEUR: 1, updateType: 2, parentCode: 'BTC', parentMultiplier: 0.001 },
];

test.each([
  ['{"code": "CHF", "price": 3}', '"price" is not read; a rate is given as "toEUR"'],
  ['{"code": "mBTC", "toEUR": 5}', "Its rate follows BTC, so the file's is not used"],
  ['{"code": "mBTC", "toEUR": 1}', 'Its rate follows BTC'],
  ['{"code": "CHF", "priority": 3}', undefined],
])('the preview of %s changes nothing, and notes: %s', (entry, note) => {
  const target = { resource, stored, validate: createAjv().compile(resource.schema) };
  const rows = atOnce(planRatesImport(target, atOnce(jsonEntries(`[${entry}]`)).entries));
  expect(worded(rows.map((row) => [row.outcome, row.note]))).toEqual([['unchanged', note]]);
});
