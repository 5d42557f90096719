import { screen, waitFor } from '@testing-library/react';
import { HttpResponse } from 'msw';
import { expect, test } from 'vitest';
import { ALREADY_GRANTED, type RowError, type RowRepeat } from '../../../../domain/grants/wire';
import { answer } from '../../../testing/calls';
import { click, fileOf, line, openImport } from './testing/dialog';
import { chooseFile, correct, expectLines, grid } from './testing/importer';
import { progress, serveImport } from './testing/ledger';

const PATH = '/wazdan-freespins';
const WITH_ERRORS = 'Import complete with errors, please review failed lines';
const EXISTING = { user: { capabilities: [] } };

test('follows the delivery, and then sends only what failed: never a granted or an unknown row', async () => {
  const errors: RowError[] = [
    { id: 3, kind: 'refused', message: 'Refused: blocked' },
    { id: 4, kind: 'unknown', message: 'No answer' },
  ];
  const { sends } = serveImport(PATH, {}, HttpResponse.json(progress(3)));
  answer('get', '/grants/batches/b1', [
    200,
    { ...progress(1, { errors, waiting: 'Wazdan is down' }), delivered: [6], next: 41 },
  ]);
  const view = await openImport(fileOf(line('a'), line('b'), line('c'), line('d', 'x'), line('e')));
  await expectLines('2 Ready', '3 Ready', '4 Ready', '5 Rejected', '6 Ready');
  await view.user.dblClick(screen.getByText('Import'));
  await screen.findByText('Waiting to try again: Wazdan is down');
  screen.getByText(/Delivery goes on if you close this/);
  await expectLines('2 Pending', '3 Failed', '4 Unknown', '5 Rejected', '6 Granted');
  expect(screen.queryByText(WITH_ERRORS)).toBeNull();

  const polls = answer('get', '/grants/batches/b1', [
    200,
    { ...progress(0, { errors }), delivered: [2], next: 41 },
  ]);
  await screen.findByText(WITH_ERRORS);
  expect(polls[0].url.search).toBe('?from=41');
  expect(screen.getByLabelText('Stake, line 2')).toHaveAttribute('readonly');
  expect(screen.getByLabelText('Stake, line 4')).toHaveAttribute('readonly');
  await correct(view.user, 'Stake, line 5', '1');
  await expectLines('2 Granted', '3 Failed', '4 Unknown', '5 Ready', '6 Granted');
  await click(view, 'Import only failed');
  await expectLines('2 Granted', '3 Granted', '4 Unknown', '5 Granted', '6 Granted');
  expect(sends).toMatchObject([{ ids: [2, 3, 4, 6], search: '?wait=false' }, { ids: [3, 5] }]);
  expect(sends[1]?.key).not.toBe(sends[0]?.key);
});

test('one click on "Import only failed" sends what is still being typed', async () => {
  const { sends } = serveImport(PATH, {});
  const view = await openImport(fileOf(line('a'), line('b', 'x')));
  await expectLines('2 Ready', '3 Rejected');
  await click(view, 'Import');
  await expectLines('2 Granted', '3 Rejected');
  await view.user.type(screen.getByLabelText('Stake, line 3'), '{Backspace}2');
  await click(view, 'Import only failed');
  await expectLines('2 Granted', '3 Granted');
  expect(sends).toMatchObject([{ ids: [2] }, { rows: [{ id: 3, stake: '2' }] }]);
});

test('a lost reply is asked for again with the same key, and the real result is shown', async () => {
  const errors: RowError[] = [{ id: 3, kind: 'refused', message: 'Refused: blocked' }];
  const replies = [
    HttpResponse.error(),
    HttpResponse.json({ message: 'Slow down' }, { status: 429 }),
    HttpResponse.json(progress(0, { errors })),
  ];
  const { sends } = serveImport(PATH, {}, ...replies);
  const view = await openImport(fileOf(line('a'), line('b')));
  await expectLines('2 Ready', '3 Ready');
  await click(view, 'Import');
  await expectLines('2 Unknown', '3 Unknown');
  expect(screen.getByText('Import')).toBeDisabled();
  expect(screen.getByText('Choose a .csv or .xlsx file')).toBeDisabled();
  await click(view, 'Try again');
  await screen.findByText(/nobody is paid twice. Slow down/);
  await click(view, 'Try again');
  await expectLines('2 Granted', '3 Failed');
  expect(sends[0]?.key).toMatch(/^\w{32}$/);
  expect(sends).toEqual([sends[0], sends[0], sends[0]]);
});

test('what was granted before is left out until confirmed, and what was just granted for good', async () => {
  const repeats = [{ id: 3, message: 'Already granted on 2090-01-01 10:00 UTC by ana' }];
  const { sends } = serveImport(PATH, { repeats });
  const view = await openImport(fileOf(line('x', 'y'), line('b', '3'), line('a')));
  await expectLines('2 Rejected', '3 Left out', '4 Ready');
  grid().getByText(repeats[0].message);
  await click(view, 'Import');
  await screen.findByText(WITH_ERRORS);
  await correct(view.user, 'Player ID, line 2', 'a');
  await correct(view.user, 'Stake, line 2', '0.2');
  await expectLines('2 Duplicate', '3 Left out', '4 Granted');

  await click(view, 'Grant again…');
  expect(await screen.findByLabelText('Once more')).toHaveTextContent('30 EUR · 1 row');
  await click(view, 'Grant again');
  await expectLines('2 Duplicate', '3 Granted', '4 Granted');
  expect(sends).toMatchObject([
    { ids: [4], search: '?wait=false' },
    { ids: [3], search: '?wait=false&repeat=true' },
  ]);
});

test('rows that a restore puts in doubt are not called granted', async () => {
  serveImport(PATH, { repeats: [{ id: 2, message: 'Restored', afterRestore: true }] });
  const view = await openImport(fileOf(line('a')));
  await screen.findByText(/it is not known whether 1 row was already granted/);
  await click(view, 'Grant anyway…');
  expect(await screen.findByRole('dialog', { name: 'Grant 1 row?' })).toHaveTextContent(
    'Ask the provider first',
  );
});

test('rows that someone granted since the preview are checked afresh', async () => {
  const repeats: RowRepeat[] = [];
  const refusal = HttpResponse.json(
    { message: 'Too late', code: ALREADY_GRANTED },
    { status: 409 },
  );
  serveImport(PATH, { repeats }, refusal);
  const view = await openImport(fileOf(line('a')));
  await expectLines('2 Ready');
  repeats.push({ id: 2, message: 'Already granted by ana' });
  await click(view, 'Import');
  await screen.findByText('Too late');
  await expectLines('2 Left out');
});

test('an existing back end gets only the specified call, and no granted row twice', async () => {
  const errors = [{ id: '3', message: 'No player b at s3cret' }];
  const calls = answer('post', `${PATH}/import`, [200, { errors }], [200, {}]);
  const view = await openImport(fileOf(line('a'), line('b')), EXISTING);
  await expectLines('2 Ready', '3 Ready');
  await click(view, 'Import');
  await screen.findByText(WITH_ERRORS);
  grid().getByText('No player b at ••••••••');
  await click(view, 'Import only failed');
  await screen.findByText('Import successful complete');
  expect(calls.map(({ body }) => body)).toMatchObject([[{ id: 2 }, { id: 3 }], [{ id: 3 }]]);
  expect(calls.map(({ url, headers }) => url.search || headers['idempotency-key'])).toEqual([
    undefined,
    undefined,
  ]);

  await chooseFile(view.user, fileOf(line('c'), line('a')));
  await expectLines('2 Ready', '3 Left out');
});

test.each([
  [400, { message: 'No' }, 'Ready'],
  [504, { message: 'No' }, 'Unknown'],
  [200, { errors: [{ message: 'No' }] }, 'Unknown'],
])('after %i %j from an existing back end, the rows are %s', async (status, body, outcome) => {
  answer('post', '/tomhorn-freespins/import', [status, body]);
  const view = await openImport(fileOf(line('a')), { ...EXISTING, kind: 'tomhorn' });
  await expectLines('2 Ready');
  await click(view, 'Import');
  await screen.findByText('No');
  await expectLines(`2 ${outcome}`);
  const button = screen.getByText<HTMLButtonElement>(/^Import( only failed)?$/);
  await waitFor(() => expect(button.disabled).toBe(outcome === 'Unknown'));
  expect(screen.queryByText('Try again')).toBeNull();
});
