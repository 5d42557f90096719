import { screen, waitFor } from '@testing-library/react';
import { expect, it } from 'vitest';
import { lastRequest } from '../../api/activity';
import { answer } from '../../testing/calls';
import { renderWithProviders } from '../../testing/providers';
import NewestAlarm from './NewestAlarm';
import AlarmBell from './AlarmBell';
import AlarmsPage from './AlarmsPage';

const STUCK = {
  id: 7,
  kind: 'stuck',
  state: 'open',
  tableId: 101,
  page: '/table-operations',
  message: '<b>Riga</b> (101) is stuck in round 5',
  since: '2026-03-01T09:00:00Z',
  acknowledgedAt: null,
  clearedAt: null,
  canAcknowledge: true,
};
const listing = (...items) => [200, { items, pagination: { totalCount: items.length } }] as const;
const shell = (
  <>
    <AlarmBell />
    <NewestAlarm />
  </>
);

it('shows what is open on every page without counting as activity, until it is acknowledged', async () => {
  answer('get', '/alarms', listing(STUCK, { ...STUCK, id: 6 }), listing());
  const { queryClient } = renderWithProviders(shell);
  const newest = await screen.findByRole('link', { name: STUCK.message });
  expect(screen.getByRole('link', { name: 'Open alarms: 2' })).toHaveTextContent('2');
  expect(document.querySelector('[aria-live=polite][aria-atomic]')).toHaveTextContent(
    STUCK.message,
  );

  const earlier = Date.now() - 5000;
  lastRequest.set(earlier);
  await queryClient.refetchQueries();
  expect(lastRequest.get()).toBe(earlier);
  await waitFor(() => expect(newest).not.toBeInTheDocument());
});

it('is acknowledged with a note', async () => {
  answer('get', '/alarms', listing(STUCK), listing());
  answer('get', '/alarm-channels', listing());
  const sent = answer('post', '/alarms/7/acknowledge', [200, {}]);
  const { user } = renderWithProviders(<AlarmsPage />);
  const button = await screen.findByRole('button', { name: 'Acknowledge' });
  await user.click(button);
  await waitFor(() => expect(screen.getByLabelText('Note (optional)')).toHaveFocus());
  await user.keyboard('On my way{Enter}');
  await waitFor(() => expect(button).not.toBeInTheDocument());
  expect(sent).toMatchObject([{ body: { note: 'On my way' } }]);
});

it('does not pass a failed read off as no alarms', async () => {
  answer('get', '/alarms', [500, { message: 'Broken' }]);
  renderWithProviders(shell);
  expect(await screen.findByRole('link', { name: 'The alarms cannot be read' })).toHaveTextContent(
    '?',
  );
});

it('lists for how long, who saw to it and where it is mended, and filters on the server', async () => {
  const past = {
    ...STUCK,
    id: 3,
    state: 'cleared',
    clearedAt: '2026-03-01T09:05:30Z',
    acknowledgedAt: '2026-03-01T09:04:00Z',
    acknowledgedBy: 'ann',
    note: 'Shoe jammed',
  };
  const calls = answer(
    'get',
    '/alarms',
    listing({ ...STUCK, canAcknowledge: false }),
    listing(past),
  );
  answer('get', '/alarm-channels', listing({ id: 1, enabled: false, alarms: true }));
  const { user } = renderWithProviders(<AlarmsPage />);
  expect(await screen.findByRole('note')).toHaveTextContent('Nobody is told');
  const link = await screen.findByRole('link', { name: 'Go to it' });
  expect(link.getAttribute('href')).toMatch(/^\/table-operations\?.*101/);
  expect(screen.queryByRole('button', { name: 'Acknowledge' })).toBeNull();

  await user.click(screen.getByRole('combobox', { name: 'State' }));
  await user.click(screen.getByRole('option', { name: 'Cleared' }));
  const row = (await screen.findByText('Shoe jammed')).closest('li');
  expect(row).toHaveTextContent(/for 5 min.*Acknowledged by ann at 2026-03-01 09:04:00/);
  expect(calls.map(({ url }) => url.searchParams.get('state'))).toEqual(['active', 'cleared']);
});
