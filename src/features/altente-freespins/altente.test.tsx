import { screen, waitFor } from '@testing-library/react';
import { expect, it } from 'vitest';
import { answer } from '../../testing/calls';
import { answerOrLose, DELIVERED, ledgerPage, renderGrants } from '../grants/testing/grantScreen';
import AltentePage from './page';

const PATH = '/altente-freespins';
const TERMS = {
  operatorId: 7,
  playerId: 'p1',
  currencyCode: 'EUR',
  gameId: 12,
  betAmount: 143.48,
  rounds: 10,
  expireBy: '2093-03-01T00:00:00.000Z',
};
const SPINS = { ...TERMS, referenceId: 'old', isCanceled: false };

it('repeats its reference after a lost reply, and takes a new one after a refusal', async () => {
  answer('get', '/grants', [200, ledgerPage([])]);
  answer('get', PATH, [200, ledgerPage([SPINS])]);
  const added = answerOrLose(
    `${PATH}/add`,
    'lost',
    [409, { message: 'Refused' }],
    [200, DELIVERED],
  );
  const { copy, press } = renderGrants(AltentePage, 'bundled');
  await copy('p1');
  for (const outcome of [/granted only once/, 'Refused', 'Success']) {
    await press('Save');
    await screen.findByText(outcome);
  }
  const [lost, retried, anew] = added;
  expect(lost.body).toEqual({ ...TERMS, reference: expect.stringMatching(/^7-p1-[\da-f]{16}$/) });
  expect(retried).toEqual(lost);
  expect(anew.body.reference).not.toBe(lost.body.reference);
  expect(anew.key).not.toBe(lost.key);
});

it('keeps the reference when an existing back end refuses a retry, which may be a duplicate', async () => {
  answer('get', PATH, [200, { items: [SPINS] }]);
  const added = answerOrLose(
    `${PATH}/add`,
    'lost',
    [409, { message: 'Known' }],
    [200, { error: 'No' }],
  );
  const { copy, press } = renderGrants(AltentePage, 'existing');
  await copy('p1');
  for (const outcome of [/can grant it twice/, 'Known', 'No']) {
    await press('Save');
    await screen.findByText(outcome, { selector: '[role=alert] *' });
  }
  expect(added).toEqual(Array(3).fill({ search: '', key: null, body: added[0].body }));
  expect(screen.queryByText('Success')).toBeNull();
  expect(screen.queryByText(/Import/)).toBeNull();
});

it('filters, refuses a past date, and cancels what is not canceled yet', async () => {
  const past = { ...SPINS, playerId: 'p2', isCanceled: 1, expireBy: '2020-01-01 00:00:00' };
  const lists = answer('get', PATH, [200, { items: [SPINS, past] }]);
  const canceled = answer('post', `${PATH}/cancel`, [200, {}]);
  const { row, copy, press, choose, fill, user } = renderGrants(AltentePage, 'existing');
  expect((await row('p2')).queryByLabelText('Cancel')).toBeNull();
  await choose('Operator', 'Aurora');
  await fill({ 'Player ID': ' p1 ' });
  await press('Search');
  await waitFor(() => expect(lists.at(-1)!.url.search).toBe('?operatorId=7&playerId=p1'));

  await copy('p2');
  await press('Save');
  expect(screen.getByText('Expire Date must be in future')).toBeVisible();
  await press('Cancel');
  await user.click((await row('p1')).getByLabelText('Cancel'));
  await press('Cancel free spins');
  await screen.findByText('Success');
  expect(canceled[0].body).toEqual({ operatorId: 7, referenceId: 'old' });
});
