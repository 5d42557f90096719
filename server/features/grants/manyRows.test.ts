import { expect, test } from 'vitest';
import { ok } from '../../testing/client';
import { startGrants } from './testing/startGrants';

const { admin, aRow, secret, newest } = await startGrants();

const times = (length, make) => Array.from({ length }, (_, n) => make(n + 1));
const STOPPED = 'Nothing was imported. Reading stopped after the first 1,000 invalid rows. Row';
const IMPORT = '/wazdan-freespins/import';

test.each([
  ['invalid', '', (id) => aRow(id, { currency: 'XXX' })],
  ['invalid', '?dryRun=true', (id) => aRow(id, { currency: 'XXX' })],
  ['equal', '', (id) => aRow(id, { player_id: 'same' })],
  ['doubtful', '?dryRun=true', (id) => aRow(id, { player_id: `auth0|${id}` })],
])('over 1,000 %s rows refuse the good ones too (%s)', async (_, query, rowOf) => {
  const { status, body } = await admin.post(IMPORT + query, [aRow(0), ...times(1200, rowOf)]);
  expect([status, body.message]).toEqual([400, expect.stringContaining(STOPPED)]);
  expect(Object.keys(body.errors)).toHaveLength(1000);
  expect(await newest('/wazdan-freespins')).toBeUndefined();
});

test('so do those of a file', async () => {
  const lines = times(1001, (n) => `0;${secret};1;p${n};60;EUR\n`);
  const file = new File([`5;${secret};1;good;60;EUR\n`, ...lines], 'chips.csv');
  const { body } = await admin.multipart('/upload-free-chips', { file });
  expect(body.message).toBe(`${STOPPED} 2: Amount "0" must be more than 0`);
  expect(await newest('/grants?kind=chips')).toBeUndefined();
});

test('1,000 invalid rows are each listed, and the others are granted', async () => {
  const rows = [aRow(0), ...times(1000, (id) => aRow(id, { count: 0 }))];
  const { errors, counts } = await ok(admin.post(IMPORT, rows));
  expect([errors.length, counts.delivered]).toEqual([1000, 1]);
});

test('every repeat of a long list is named, also for a repeated key, and an old id is found', async () => {
  const rows = times(1100, (id) => aRow(id, { player_id: `000${7_000_000 + id}` }));
  await ok(admin.post(`${IMPORT}?wait=false`, rows));
  const send = () =>
    ok(
      admin.post(`${IMPORT}?wait=false`, [...rows, aRow(0, { player_id: 'new' })], {
        'idempotency-key': 'k',
      }),
    );
  for (const { repeats } of [await send(), await send()]) {
    expect(repeats.map(({ id }) => id)).toEqual(rows.map(({ id }) => id));
    expect(repeats.at(-1).message).toMatch('Already granted');
  }
  const changed = times(1000, (id) => aRow(id, { player_id: `${7_000_100 + id}` }));
  for (const row of [changed[0], changed[499], changed[999]]) {
    const { errors } = await ok(admin.post(`${IMPORT}?dryRun=true`, [row]));
    expect(errors[0].message).toMatch(`the earlier 000${row.player_id}.`);
  }
});
