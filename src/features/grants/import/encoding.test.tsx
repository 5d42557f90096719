import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { workbookOf } from '../../../../core/testing/workbooks';
import { click, fileOf, line, openImport } from './testing/dialog';
import { chooseFile, expectLines } from './testing/importer';
import { serveImport } from './testing/ledger';

const PATH = '/wazdan-freespins';
const QUESTION = 'How was this file saved?';
/** The player is "гость9" in Windows-1251. */
const CYRILLIC = Buffer.from(fileOf(line('a'), line('\xE3\xEE\xF1\xF2\xFC9')), 'latin1');

const question = async () => within(await screen.findByRole('dialog', { name: QUESTION }));

async function chooseEncoding(user, name) {
  await user.click((await question()).getByRole('combobox'));
  await user.click(screen.getByText(name, { selector: 'li' }));
}

test('a file that is not UTF-8 is read only as its owner says, and the choice is offered again', async () => {
  const { checks, sends } = serveImport(PATH, {});
  const view = await openImport(CYRILLIC);
  expect((await question()).getByText('Read it this way')).toBeDisabled();

  await chooseEncoding(view.user, 'Japanese (Shift_JIS)');
  await screen.findByText('The file cannot be Shift_JIS. Choose another encoding.');
  expect(screen.getByText('Read it this way')).toBeDisabled();
  await chooseEncoding(view.user, 'Cyrillic (Windows-1251)');
  expect(screen.getByText('Line 3').parentElement).toHaveTextContent(/^Line 3гость9$/);
  expect(checks).toEqual([]);

  await click(view, 'Read it this way');
  await expectLines('2 Ready', '3 Ready');
  await click(view, 'Import');
  await screen.findByText('Import successful complete');
  expect(sends[0]?.rows.map((row) => row.player_id)).toEqual(['a', 'гость9']);

  await chooseFile(view.user, CYRILLIC);
  const again = await question();
  expect(again.getByRole('combobox')).toHaveTextContent('Cyrillic (Windows-1251)');
  again.getByText('гость9');
});

test('the file before cannot be sent in place of one whose question was closed', async () => {
  serveImport(PATH, {});
  const view = await openImport(fileOf(line('a')));
  await expectLines('2 Ready');
  await chooseFile(view.user, CYRILLIC);
  await view.user.click((await question()).getByLabelText('Close dialog'));
  expect(screen.getByText('Import')).toBeDisabled();
});

test('a file with a byte-order mark needs no question', async () => {
  serveImport(PATH, {});
  await openImport(Buffer.from(`\uFEFF${fileOf(line('гость9'))}`, 'utf16le'));
  await expectLines('2 Ready');
  expect(screen.getByLabelText('Player ID, line 2')).toHaveValue('гость9');
});

test('an old workbook is named as one, and the file before it cannot be sent in its place', async () => {
  serveImport(PATH, {});
  const view = await openImport(fileOf(line('a')));
  await expectLines('2 Ready');
  await chooseFile(view.user, Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'book.csv');
  await screen.findByText(/The file is an Excel workbook/);
  expect(screen.getByText('Import')).toBeDisabled();
});

test('of a workbook with several sheets, only the chosen one is read, with its own row numbers', async () => {
  serveImport(PATH, {});
  const sheet = (...lines) =>
    fileOf(...lines)
      .split('\n')
      .map((each) => each.split(';'));
  const { user } = await openImport(
    workbookOf({ April: sheet(line('a')), May: sheet('', line('000417')) }),
  );
  const asked = within(await screen.findByRole('dialog', { name: 'Which sheet?' }));
  expect(asked.getByText('Read this sheet')).toBeDisabled();
  await user.click(asked.getByRole('combobox'));
  await user.click(screen.getByText('May', { selector: 'li' }));
  await user.click(asked.getByText('Read this sheet'));
  await expectLines('3 Ready');
  expect(screen.getByText(/ · May$/)).toBeVisible();
  expect(screen.getByLabelText('Player ID, line 3')).toHaveValue('000417');
});
