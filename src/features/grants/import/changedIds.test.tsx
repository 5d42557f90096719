import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import type { RowError } from '../../../../domain/grants/wire';
import { answer } from '../../../testing/calls';
import { click, fileOf, line, openImport } from './testing/dialog';
import { chooseFile, correct, expectLines, grid } from './testing/importer';
import { serveImport } from './testing/ledger';

const PATH = '/wazdan-freespins';

test('a changed id holds its file back through corrections and removal, until it is confirmed', async () => {
  const errors: RowError[] = [{ id: 2, kind: 'invalid', message: 'Changed', idInDoubt: true }];
  const { sends } = serveImport(PATH, { errors });
  const view = await openImport(fileOf(line('503'), line('504', 'x'), line('505'), line('ana')));
  await expectLines('2 Rejected', '3 Rejected', '4 Rejected', '5 Ready');
  errors.pop();
  await view.user.click(screen.getByLabelText('Remove line 2'));
  await correct(view.user, 'Stake, line 3', '1');
  await click(view, 'Check again');
  await correct(view.user, 'Player ID, line 4', '000505');
  await expectLines('2 Removed', '3 Rejected', '4 Ready', '5 Ready');

  await click(view, 'Confirm the IDs…');
  await click(view, 'The IDs are right');
  await expectLines('2 Removed', '3 Ready', '4 Ready', '5 Ready');
  await click(view, 'Import');
  await expectLines('2 Removed', '3 Granted', '4 Granted', '5 Granted');
  expect(sends[0]?.rows.filter((row) => 'idIsExact' in row)).toMatchObject([{ player_id: '504' }]);
});

test('with an existing back end, an earlier file is known also after the dialog was closed', async () => {
  const calls = answer('post', `${PATH}/import`, [200, {}]);
  const view = await openImport(fileOf(line('ana'), line('000503', 'x')), {
    user: { capabilities: [] },
  });
  await expectLines('2 Ready', '3 Rejected');
  await click(view, 'Import');
  await expectLines('2 Granted', '3 Rejected');
  await click(view, 'Close');
  await click(view, 'Open');
  await chooseFile(view.user, fileOf(line('ana'), line('503')));
  await expectLines('2 Left out', '3 Rejected');
  grid().getByText(/compare 503 with the earlier 000503/);

  await click(view, 'Confirm the IDs…');
  await click(view, 'The IDs are right');
  await expectLines('2 Left out', '3 Ready');
  await click(view, 'Import');
  await expectLines('2 Left out', '3 Granted');
  expect(JSON.stringify(calls[1].body)).not.toContain('idIsExact');
});

test('with an existing back end, an id is held beside its form with zeros', async () => {
  await openImport(fileOf(line('000503'), line('503')), { user: { capabilities: [] } });
  await expectLines('2 Ready', '3 Rejected');
  expect(grid().getByText(/compare 503 with the earlier 000503/)).toBeInTheDocument();
});

test.each([
  ['Player ID', '100.518', /turned into a number/],
  ['Stake', '5.000', /could mean 5 or 5000/],
])('a typed %s of %s is refused as in a file', async (column, typed, cause) => {
  serveImport(PATH, {});
  const { user } = await openImport(fileOf(line('a')));
  await expectLines('2 Ready');
  await correct(user, `${column}, line 2`, typed);
  expect(await grid().findByText(cause)).toBeInTheDocument();
});

test('an accepted line of the wrong shape is read as in a file', async () => {
  serveImport(PATH, {});
  const { user } = await openImport(fileOf(line('a', '5.000').slice(0, -1)));
  await user.click(await screen.findByLabelText('Reveal'));
  await user.click(screen.getByLabelText('Accept line 2'));
  expect(await grid().findByText(/could mean 5 or 5000/)).toBeInTheDocument();
});
