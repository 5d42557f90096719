import { screen, waitFor, within } from '@testing-library/react';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { request } from '../../api/http';
import { requestSummary } from '../../api/requests';
import { answer } from '../../testing/calls';
import { signInAs } from '../../testing/signedIn';
import { button, openEdit, renderEntity, serve, serveOptions } from '../testing/entityScreen';
import { nextWeekend } from './times';

const WIDGETS = [
  { id: 7, code: 'A', name: 'Alpha', kind: 'regular', count: 1, version: 1 },
  { id: 8, code: 'B', name: 'Beta', version: 1 },
];
const HELD = [428, { code: 12, message: 'Held', holds: [] }];
const queryOf = ({ url }) => Object.fromEntries(url.searchParams);

function summarize(summary) {
  requestSummary.set({ alwaysHeld: [], marked: [], ...summary });
  onTestFinished(() => requestSummary.set(undefined));
}

async function editing(options = {}) {
  serve('/widgets', WIDGETS);
  for (const name of ['currencies', 'tables', 'operators', 'game-types']) serveOptions(name, []);
  const { user } = renderEntity('widgets', options);
  const form = await openEdit(user, 'Alpha');
  await form.fill({ Name: 'Changed' });
  return { user, ...form };
}

it('turns Save into one click that asks, where a rule always holds it', async () => {
  summarize({ alwaysHeld: ['/widgets:edit'] });
  const { user, dialog } = await editing();
  const calls = answer('put', '/widgets/:key', HELD, [
    202,
    { request: { id: 3, state: 'waiting' } },
  ]);
  await user.click(button('Ask for approval', dialog));
  const toast = (await screen.findByText(/Request #3 waits for approval/)).closest('[role=alert]');
  expect(within(toast).getByRole('link')).toHaveAttribute('href', '/change-requests/3');
  expect(calls.map(queryOf)).toEqual([{}, { propose: 'true' }]);
  expect([screen.queryByRole('dialog'), screen.queryByText('Success')]).toEqual([null, null]);
});

it('schedules a weekend in the same dialog', async () => {
  const { user, dialog } = await editing();
  const calls = answer('put', '/widgets/:key', [202, { request: { id: 4, state: 'scheduled' } }]);
  await user.click(button('Schedule…', dialog));
  await user.click(await within(dialog).findByRole('button', { name: 'Next weekend' }));
  expect(within(dialog).getAllByText(/^Your time: /)).toHaveLength(2);
  await user.click(button('Schedule', dialog));
  await screen.findByText(/Scheduled as request #4/);
  const { runAt, revertAt } = queryOf(calls[0]);
  expect([new Date(runAt).getUTCDay(), Date.parse(revertAt) - Date.parse(runAt)]).toEqual([
    6,
    2 * 86_400_000,
  ]);
});

it('does not take a half-typed time for "now"', async () => {
  const { user, dialog } = await editing();
  await user.click(button('Schedule…', dialog));
  await user.click((await within(dialog).findAllByRole('spinbutton', { name: 'Year' })).at(-2));
  await user.keyboard('2999');
  await within(dialog).findByText('Enter a whole date and time');
  expect(button('Schedule', dialog)).toBeDisabled();
});

it('marks a record that has a request, in its row and in its form', async () => {
  summarize({ marked: ['widgets'] });
  answer('post', '/change-requests/marks', [200, { A: { id: 5, state: 'waiting' } }]);
  const { dialog } = await editing();
  await within(dialog).findByText(/Saving here can make it stale/);
  const marksInRows = () =>
    [...document.querySelectorAll('tbody tr')].map(
      (row) => within(row).queryAllByLabelText('A change to this waits for approval').length,
    );
  await waitFor(() => expect(marksInRows()).toEqual([1, 0]));
});

it('offers no time to an existing back end, and never sends it one', async () => {
  const { dialog } = await editing({ user: { capabilities: [] } });
  expect(dialog).not.toHaveTextContent('Schedule');
  signInAs({ capabilities: [] });
  await expect(request('/widgets/A', { method: 'PUT', runAt: 'later' })).rejects.toThrow('at once');
});

it('finds the next Friday midnight, from any moment', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 4e12 }), (now) => {
      const { runAt } = nextWeekend(now);
      const ahead = Date.parse(runAt) - now;
      return (
        new Date(runAt).getUTCDay() === 6 &&
        runAt.endsWith('T00:00:00.000Z') &&
        ahead > 0 &&
        ahead <= 7 * 86_400_000
      );
    }),
    { seed: 1 },
  );
});
