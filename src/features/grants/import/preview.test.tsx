import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { answer } from '../../../testing/calls';
import { click, fileOf, HEADER, line, openImport } from './testing/dialog';
import { chooseFile, correct, expectLines, grid } from './testing/importer';
import { serveImport } from './testing/ledger';

const PATH = '/wazdan-freespins';

test('a file saved by a spreadsheet sends what a clean one would, under its own line numbers', async () => {
  const { sends } = serveImport(PATH, {});
  const rows = [line('000417', '0,20'), '', line('b', '1.000,50', 'USD')];
  const lines = rows.map((row) => row && `${row.replace('2090-03-01', '01.03.2090')};x`);
  const view = await openImport(
    ['\uFEFFsep=;', 'March promotion', `${HEADER.toUpperCase()};Note`, ...lines].join('\r\n'),
  );
  await expectLines('4 Ready', '6 Ready');
  screen.getByText('Line 2 is above the header and is not imported. The column Note is not used.');
  expect(screen.getByLabelText('To grant')).toHaveTextContent(
    '2 EUR · 1 row · 10 spins10,005 USD · 1 row · 10 spins',
  );
  expect(document.body.innerHTML).not.toContain('s3cret');

  await click(view, 'Import');
  await screen.findByText('Import successful complete');
  expect(sends[0]?.rows[0]).toEqual({
    id: 4,
    secret: 's3cret',
    table_id: '9001',
    player_id: '000417',
    type: 'regular',
    currency: 'EUR',
    start_date: '2090-03-01 00:00:00',
    end_date: '2090-03-29 02:30:00',
    count: '10',
    stake: '0.2',
    value: '',
  });
});

test('rows are corrected in place, and only what changed is checked again', async () => {
  const { checks } = serveImport(PATH, {});
  const view = await openImport(
    fileOf(line('a', '1'), line('b', '1,000'), line('a', '1'), `x;${line('c', '1')}5`),
  );
  const { user } = view;
  await expectLines('2 Ready', '3 Rejected', '4 Duplicate', '5 Rejected');
  grid().getByText('The same as line 2');
  await click(view, 'Rejected (2)');
  expect(screen.getByLabelText('Stake, line 3')).toHaveAccessibleDescription(/1 or 1000/);
  await correct(user, 'Player ID, line 3', 'b2');
  await expectLines('3 Rejected', '5 Rejected');
  await correct(user, 'Stake, line 3', '2,50');
  await expectLines('3 Ready', '5 Rejected');
  expect(screen.getByLabelText('Stake, line 3')).toHaveValue('2.5');
  expect(screen.getByLabelText('Table ID, line 5')).toHaveValue('');

  await click(view, 'Duplicates (1)');
  await expectLines('4 Duplicate');
  await click(view, 'All (4)');
  await user.click(screen.getByLabelText('Remove line 2'));
  await expectLines('2 Removed', '3 Ready', '4 Ready', '5 Rejected');
  expect(checks).toEqual([[2], [3], [4]]);

  await click(view, 'Close');
  await screen.findByText('Discard your changes?');
});

test('a line of the wrong shape stays rejected until it is accepted', async () => {
  serveImport(PATH, {});
  const { user } = await openImport(fileOf(line('a').slice(0, -1)));
  await screen.findByText(/The header has 10 columns, but this row has 9/);
  await user.click(screen.getByLabelText('Reveal'));
  await correct(user, 'Count, line 2', '5');
  await expectLines('2 Rejected');
  await user.click(screen.getByLabelText('Accept line 2'));
  await expectLines('2 Ready');
});

test('nothing can be sent until the check has worked, and an unusable file says why', async () => {
  answer('post', `${PATH}/import`, [503, { message: 'Down.' }], [200, { errors: [], repeats: [] }]);
  const view = await openImport(fileOf(line('a')));
  await screen.findByText('The rows could not be checked. Down.');
  expect(screen.getByText('Import')).toBeDisabled();
  await click(view, 'Try again');
  await expectLines('2 Ready');

  await chooseFile(view.user, fileOf(line('a')).replace('player_id', 'who'));
  await screen.findByText('Line 1: The header has no column "player_id"');
  expect(screen.getByText('Import')).toBeDisabled();
});

test('the results file has all 1,500 lines, with no secret and no formula', async () => {
  serveImport(PATH, {});
  const many = Array.from({ length: 1497 }, (_, index) => line(`p${index}`));
  const view = await openImport(fileOf(line('=2+3'), line('b', '-5'), 'x;s3cret', ...many));
  await screen.findAllByText('Ready');
  expect(document.querySelectorAll('tbody tr')).toHaveLength(25);
  await click(view, 'Import');
  await screen.findByText('Import complete with errors, please review failed lines');
  await click(view, 'Download results');

  const csv = await view.saved[0].text();
  const lines = csv.trim().split('\r\n');
  expect(lines).toHaveLength(1501);
  expect(lines[1]).toMatch(/^2;Rejected;"Player ID .*formula.*";••••••••;9001;'=2\+3;/);
  expect(lines[4]).toMatch(/^5;Granted;;••••••••;9001;p0;/);
  expect(lines[2]).toMatch(/^3;Rejected;.*must be more than 0.*;10;-5;$/);
  expect(csv).not.toContain('s3cret');
});

test.each(['wazdan', 'tomhorn', 'softswiss', 'altente'] as const)(
  'the %s template is read back, and its example cannot be granted',
  async (kind) => {
    const view = await openImport('', { kind });
    await screen.findByText('The file is empty');
    await click(view, 'Download template');
    await chooseFile(view.user, await view.saved[0].text());
    await expectLines('2 Rejected');
    expect(grid().getByText(/is not a date/)).toBeInTheDocument();
  },
);
