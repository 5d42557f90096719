import { screen, waitFor, within } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { catalog } from '../../../resources/catalog';
import { createDataProvider } from '../../api/dataProvider';
import { saveFile } from '../../api/download';
import { button, rowOf } from '../../crud/testing/entityScreen';
import { answer } from '../../testing/calls';
import { renderWithProviders } from '../../testing/providers';
import { setViewportWidth } from '../../testing/viewport';
import { holdPolls, pass, serveFloor } from '../tables/testing/floor';
import Page from './page';

vi.mock('../../api/download');

async function open(state = {}) {
  const floor = Object.assign(serveFloor(), state);
  const { user } = renderWithProviders(<Page />, { dataProvider: createDataProvider(catalog) });
  await screen.findAllByRole('switch');
  return { floor, user };
}

const textsOf = (role) => screen.getAllByRole(role).map(({ textContent }) => textContent);

test('on a phone the switch and Cancel round come right after the name', async () => {
  setViewportWidth(375);
  onTestFinished(() => setViewportWidth(1440));
  await open();
  expect(textsOf('columnheader').join('|')).toBe(
    '|Table name|Closed|Cancel round|Table ID|Game type|Zero side|Table type|Croupier Name|Logout croupier',
  );
});

test('Cancel round asks first, and a second try repeats the same command', async () => {
  const { user } = await open();
  const calls = answer(
    'post',
    '/tables/cancel-round/101',
    [502, { message: 'No answer' }],
    [200, {}],
  );
  expect(textsOf('columnheader').join('|')).toBe(
    '|Table ID|Table name|Game type|Zero side|Table type|Closed|Croupier Name|Logout croupier|Cancel round',
  );
  expect(within(await rowOf('Lima')).queryByText('Cancel round')).toBeNull();

  await user.click(button('Cancel round', await rowOf('Riga')));
  expect(calls).toEqual([]);
  const dialog = screen.getByRole('dialog');
  await user.keyboard('Misdeal');
  await user.click(button('Cancel round', dialog));
  await screen.findByText('Error canceling round: No answer');
  expect(screen.getByText('Error')).toBeInTheDocument();
  await user.click(button('Cancel round', dialog));
  await screen.findByText('Round on table Riga (ID: 101) successfully canceled!');
  expect(screen.getByText('Round canceled')).toBeInTheDocument();

  const [first, second] = calls.map(({ headers }) => headers['idempotency-key']);
  expect(first).toEqual(expect.any(String));
  expect(second).toBe(first);
  expect(calls[1].headers['x-reason']).toBe('Misdeal');
  expect(calls[0].body).toEqual({});
});

test('Cancel round keeps to the round that it named, and closes once that is over', async () => {
  holdPolls();
  const { floor, user } = await open({ rounds: { 101: '101-88' } });
  const calls = answer(
    'post',
    '/tables/cancel-round/101',
    [429, { message: 'Not now' }],
    [409, { message: 'It is over' }],
  );
  await user.click(button('Cancel round', await rowOf('Riga')));
  const dialog = screen.getByRole('dialog');
  Object.assign(floor, { rounds: { 101: '101-89' }, names: { 101: 'Jon' } });
  pass(15);
  await screen.findByText('Jon');
  expect(dialog).toHaveTextContent('Round 101-88 on table Riga');
  for (const cause of ['Not now', 'It is over']) {
    await user.click(button('Cancel round', screen.getByRole('dialog')));
    await screen.findByText(`Error canceling round: ${cause}`);
  }
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(calls.map(({ body }) => body)).toEqual([{ roundId: '101-88' }, { roundId: '101-88' }]);
  // The engine would answer a repeat as before, whatever has changed since.
  expect(calls[1].headers['idempotency-key']).not.toBe(calls[0].headers['idempotency-key']);
});

test('between two rounds, Cancel round cannot hit the next one', async () => {
  const { user } = await open({ rounds: {} });
  await user.click(button('Cancel round', await rowOf('Riga')));
  expect(screen.getByRole('dialog')).toHaveTextContent('No round is running on table Riga');
  expect(button('Cancel round', screen.getByRole('dialog'))).toBeDisabled();
});

test('a closed table shows at once, and a list whose flag lags does not open it', async () => {
  holdPolls();
  const { floor, user } = await open();
  await user.click(screen.getByLabelText('Closed: Riga'));
  const reads = floor.lists.length;
  await user.click(button('Close table'));
  await screen.findByText('Table closed');
  await waitFor(() => expect(screen.getByLabelText('Closed: Riga')).toBeChecked());
  await expect.poll(() => floor.lists.length, { timeout: 5000 }).toBeGreaterThan(reads);
  await waitFor(() => expect(document.querySelector('[aria-busy=true]')).toBeNull());
  expect(screen.getByLabelText('Closed: Riga')).toBeChecked();
  expect(await rowOf('Riga')).not.toHaveTextContent('Cancel round');
});

test('opening a table reads its croupier, and the export has the live columns', async () => {
  holdPolls();
  const { floor, user } = await open({ statuses: { 101: 'betting', 102: 'closed' } });
  await screen.findByText('Ilze');
  floor.names[102] = 'Jon';
  await user.click(screen.getByLabelText('Closed: Malta'));
  await screen.findByText('Jon');

  answer('post', '/audit/exports', [200, {}]);
  await user.click(screen.getByLabelText('Export CSV'));
  await screen.findByText('Rows exported: 3');
  const lines = (await vi.mocked(saveFile).mock.lastCall![1].text()).trim().split('\r\n');
  expect(lines.map((line) => line.split(';').slice(-2).join()).sort()).toEqual([
    'Closed,Croupier Name',
    'Open,Ilze',
    'Open,Jon',
    'Unknown,',
  ]);
});

test('many tables get a result each, and only the failed ones go again', async () => {
  const { floor, user } = await open();
  floor.refusing = ['102'];
  await user.click(screen.getByLabelText('Select all tables on this page'));
  await user.click(button('Open selected'));
  expect(screen.getByText('1 table is not ready for players.')).toBeInTheDocument();
  await user.keyboard('Shift');
  await user.click(button('Open anyway'));
  await screen.findByRole('button', { name: 'Done' });
  expect(textsOf('listitem')).toEqual([
    'Malta (ID: 102)The wheel is jammedNot confirmed',
    'Riga (ID: 101)Opened',
    'Lima (ID: 103)It has no source. It has no limits.Opened',
  ]);
  await user.click(button('Try the rest again'));
  await user.click(await screen.findByRole('button', { name: 'Done' }));
  expect(floor.commands.slice(3)).toEqual(['102 openHand']);
  expect(floor.reasons).toEqual(['Shift', 'Shift', 'Shift', 'Shift']);
  await waitFor(() => expect(screen.getByLabelText('Closed: Lima')).not.toBeChecked());
  expect(screen.getByText('1 selected')).toBeInTheDocument();
  expect(screen.getByLabelText('Select Malta')).toBeChecked();
});
