import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { answer } from '../../testing/calls';
import { momentOf } from '../grants/form/shortcuts';
import { ledgerPage, renderGrants } from '../grants/testing/grantScreen';
import SoftSwissPage from './page';

const PATH = '/softswiss/freespins';

it('names each state, and offers Cancel only where the server does', async () => {
  const rows = [
    { id: 3, userId: 'waits', delivery: 'delivered', state: 'active', canCancel: true },
    { id: 2, userId: 'played', delivery: 'delivered', state: 'finished', canCancel: false },
    { id: 1, userId: 'unsent', delivery: 'refused', state: 'canceled', canceled: true },
  ];
  answer('get', '/grants', [200, ledgerPage([])]);
  answer('get', PATH, [200, ledgerPage(rows)]);
  const { row } = renderGrants(SoftSwissPage, 'bundled');
  expect((await row('waits')).getByLabelText('Cancel')).toBeVisible();
  expect((await row('played')).getByText('finished')).toBeVisible();
  expect((await row('played')).queryByLabelText('Cancel')).toBeNull();
  expect((await row('unsent')).getByText('Withdrawn')).toBeVisible();
});

it("copies and cancels an existing back end's issue, whose token stays masked", async () => {
  const validUntil = momentOf('now', 'end', new Date(Date.now() + 86_400_000));
  const terms = {
    operatorId: 7,
    currency: 'EUR',
    betLevel: 1,
    freespinsQuantity: 5,
    userId: '007',
    validUntil,
  };
  const issue = { ...terms, issueId: 'i-1', token: 'hush', operatorName: 'Aurora', game: 'a, b' };
  const lists = answer('get', PATH, [200, [issue]]);
  answer('get', '/softswiss/games', [200, [{ value: 'a', label: 'Alpha' }]]);
  const added = answer('post', `${PATH}/add`, [200, {}]);
  const canceled = answer('post', `${PATH}/cancel`, [400, { message: 'Too late' }]);
  const { row, press, fill, user } = renderGrants(SoftSwissPage, 'existing');

  await user.click((await row('i-1')).getAllByLabelText('Copy').at(-1)!);
  await user.click(await screen.findByText('Save'));
  expect(screen.getAllByText(/field is required$/)).toHaveLength(3);
  await fill({ 'First name': 'Ann ', 'Last name': 'Lee', City: 'Riga' });
  await press('Save');
  await screen.findByText('Success');
  const person = { firstname: 'Ann', lastname: 'Lee', city: 'Riga' };
  expect(added.map(({ body }) => body)).toEqual([{ ...terms, ...person, games: ['a', 'b'] }]);

  await user.click((await row('i-1')).getByLabelText('Cancel'));
  await press('Cancel issue');
  await screen.findByText('Too late');
  expect(canceled[0].body).toEqual({ issueId: 'i-1', token: 'hush' });
  expect(lists[0].url.search).toBe('');
  expect(document.body).not.toHaveTextContent('hush');
});
