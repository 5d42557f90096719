import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { wholeCsv } from '../testing/wholeCsv';

const folder = `${process.env.SAMPLES_DIR}/csv-spectrum`;

test.each(readdirSync(`${folder}/csvs`))('%s reads as its JSON twin', (name) => {
  const { rows, faults } = wholeCsv(readFileSync(`${folder}/csvs/${name}`, 'utf8'));
  const twin = readFileSync(`${folder}/json/${name.replace(/csv$/, 'json')}`, 'utf8');
  expect(faults).toEqual([]);
  expect(rows.map(({ cells }) => cells)).toEqual(JSON.parse(twin));
});
