import { act, screen, waitFor } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { answer } from '../../../testing/calls';
import { renderWithProviders } from '../../../testing/providers';
import { ledgerPage, renderGrants } from '../testing/grantScreen';
import { DeliveryStatus } from './DeliveryStatus';

const Notice = () => <DeliveryStatus kind="wazdan" />;

it('leads to an unknown grant, and settles it only as the user chooses', async () => {
  const grant = {
    id: 4,
    reference: 'ref-4',
    operatorName: 'Aurora',
    delivery: 'unknown',
    reason: 'No answer in time',
    terms: { playerId: '000417', currency: 'EUR' },
  };
  const lists = answer('get', '/grants', [200, ledgerPage([grant], { unknown: 1 })]);
  const settled = answer('post', '/grants/4/settle', [200, {}]);
  const { press, row, top, user } = renderGrants(Notice, 'bundled');
  await screen.findByText('1 grant with an unknown outcome');
  await press('Review');
  expect((await row('ref-4')).getByText('No answer in time')).toBeVisible();
  expect(lists.at(-1)!.url.search).toBe('?kind=wazdan&delivery=unknown&limit=25&offset=0');

  await press('Settle');
  expect(top().getByText('Settle')).toBeDisabled();
  await user.click(top().getByLabelText(/the player can be paid twice/));
  await press('Send it again');
  await screen.findByText('Queued to be sent again');
  expect(settled.map(({ body }) => body)).toEqual([{ as: 'resend' }]);
});

it('opens the deliveries that a link names, until they are closed', async () => {
  const lists = answer('get', '/grants', [200, ledgerPage([])]);
  const { user, router } = renderWithProviders(<Notice />, { path: '/?wazdan=refused' });
  await waitFor(() => expect(lists.map(({ url }) => url.search).join()).toContain('=refused'));
  await user.click(screen.getByText('Close'));
  expect(router.state.location.search).toBe('');
});

it('asks again while a grant is pending, and then rests', async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true, toFake: ['setInterval', 'clearInterval'] });
  const lists = answer(
    'get',
    '/grants',
    [200, ledgerPage([], { pending: 2 })],
    [200, ledgerPage([])],
  );
  const { queryClient } = renderGrants(Notice, 'bundled');
  const notice = await screen.findByText('2 grants pending');
  await act(() => vi.advanceTimersByTimeAsync(3000));
  await waitFor(() => expect(notice).not.toBeInTheDocument());
  await waitFor(() => expect(queryClient.isFetching()).toBe(0));
  const made = lists.length;
  await act(() => vi.advanceTimersByTimeAsync(30_000));
  expect([lists.length, queryClient.isFetching()]).toEqual([made, 0]);
});
