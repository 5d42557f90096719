import { screen, waitFor } from '@testing-library/react';
import { beforeEach, describe, expect, it } from 'vitest';
import { answer } from '../../testing/calls';
import { answerOrLose, DELIVERED, ledgerPage, renderGrants } from '../grants/testing/grantScreen';
import WazdanPage from './page';

const PATH = '/wazdan-freespins';
const TERMS = {
  operatorId: 7,
  tableId: 9001,
  playerId: '000417',
  type: 'regular',
  currency: 'EUR',
};
const SPINS = {
  ...TERMS,
  id: 9,
  state: 'active',
  txId: 'tx-9',
  startDate: '2093-03-29 02:30:00',
  endDate: '2093-04-01 00:00:00',
  count: 10,
  stake: 0.00000001,
};
const DATES = { startDate: '2093-03-29T02:30:00.000Z', endDate: '2093-04-01T00:00:00.000Z' };

const ids = () => [...document.querySelectorAll('td:first-child')].map((cell) => cell.textContent);

describe('with an existing back end', () => {
  async function check() {
    const view = renderGrants(WazdanPage, 'existing');
    await view.choose('Operator', 'Aurora');
    await view.fill({ 'Player IDs': ' , ' });
    expect(screen.getByText('Check')).toBeDisabled();
    expect(screen.getByText('Check needs an operator and a player ID')).toBeVisible();
    await view.fill({ 'Player IDs': '000417, 5' });
    await view.press('Check');
    return view;
  }

  it('lists on Check, filters by status itself, and removes only what has not started', async () => {
    const started = { ...SPINS, id: 10, playerId: 'started', startDate: '2020-01-01 00:00:00' };
    const finished = { ...SPINS, id: 8, playerId: 'done', state: 'finished' };
    const lists = answer('get', PATH, [200, { items: [SPINS, finished, started] }]);
    const removed = answer('post', `${PATH}/delete`, [200, {}]);
    const { row, choose, press, user } = await check();
    expect((await row('started')).queryByLabelText('Remove')).toBeNull();
    expect((await row('done')).queryByLabelText('Remove')).toBeNull();
    expect(ids()).toEqual(['10', '9', '8']);
    await choose('Status', 'active');
    expect(ids()).toEqual(['10', '9']);
    expect(lists.map(({ url }) => url.search)).toEqual(['?operatorId=7&playerIds=000417%2C5']);

    await user.click((await row('000417')).getByLabelText('Remove'));
    expect(removed).toEqual([]);
    await press('Remove');
    await screen.findByText('Success');
    expect(removed[0].body).toEqual({ operatorId: 7, playerId: '000417', txId: 'tx-9' });
    expect(removed[0].headers).not.toHaveProperty('idempotency-key');
  });

  it("shows the server's message, or the error, in place of the rows", async () => {
    answer('get', PATH, [200, { items: [], message: 'No such player' }], [500, {}]);
    const { press } = await check();
    await screen.findByText('No such player');
    await press('Check');
    expect(await screen.findByText('The request failed (HTTP 500).')).toBeVisible();
  });
});

describe('with the bundled server', () => {
  beforeEach(() => {
    answer('get', '/grants', [200, ledgerPage([])]);
    answer('get', PATH, [200, ledgerPage([{ ...SPINS, delivery: 'delivered' }])]);
  });

  it('pages and filters on the server', async () => {
    const refused = { ...SPINS, delivery: 'refused', reason: 'Unknown player' };
    const lists = answer('get', PATH, [200, ledgerPage([refused], {}, 1500)]);
    const { row, choose, user } = renderGrants(WazdanPage, 'bundled');
    expect((await row('Unknown player')).queryByLabelText('Remove')).toBeNull();
    await user.click(screen.getByLabelText('Page 2'));
    await choose('Delivery', 'Refused');
    await choose('Status', 'active');
    await waitFor(() => expect(lists).toHaveLength(4));
    expect(lists.map(({ url }) => url.search)).toEqual([
      '?limit=25&offset=0',
      '?limit=25&offset=25',
      '?delivery=refused&limit=25&offset=0',
      '?delivery=refused&status=active&limit=25&offset=0',
    ]);
  });

  it('copies a row exactly, and grants once on a double click', async () => {
    const added = answerOrLose(`${PATH}/add`, [200, DELIVERED]);
    const { copy, user } = renderGrants(WazdanPage, 'bundled');
    await copy('000417');
    expect(screen.getByText('Total cost: 0.0000001 EUR')).toBeVisible();
    await user.setup({ pointerEventsCheck: 0 }).dblClick(screen.getByText('Save'));
    await screen.findByText('Success');
    expect(added.map(({ body }) => body)).toEqual([{ ...TERMS, ...DATES, count: 10, stake: 1e-8 }]);
  });

  it('neither checks nor sends hidden fields, and reads a decimal comma', async () => {
    const added = answerOrLose(`${PATH}/add`, [202, { delivery: 'unknown', message: 'No answer' }]);
    const { copy, fill, field, choose, press } = renderGrants(WazdanPage, 'bundled');
    await copy('000417');
    await fill({ Count: '1,000', 'Player ID': ' p1 ', 'Table ID': '77' });
    await press('Save');
    expect(field('Count')).toHaveFocus();
    expect(field('Count')).toHaveAccessibleDescription(/decimal mark or a thousands separator/);
    await choose('Type', 'variable');
    await fill({ Value: '2,5' });
    await press('Save');
    await screen.findByText('No answer');
    expect(screen.queryByText('Success')).toBeNull();
    expect(added.map(({ body }) => body)).toEqual([
      { ...TERMS, ...DATES, tableId: 77, playerId: 'p1', type: 'variable', value: 2.5 },
    ]);
  });

  it('asks before a repeat, and retries a confirmed one as the same call', async () => {
    const already = { code: 10, message: 'Already granted by ann' };
    const added = answerOrLose(`${PATH}/add`, [409, already], 'lost', [200, DELIVERED]);
    const { copy, press } = renderGrants(WazdanPage, 'bundled');
    await copy('000417');
    await press('Save');
    await screen.findByText(already.message);
    await press('Grant again');
    await screen.findByText(/it is granted only once/);
    await press('Save');
    await screen.findByText('Success');
    expect(added.map(({ search }) => search)).toEqual(['', '?repeat=true', '?repeat=true']);
    expect(added[2]).toEqual(added[1]);
    expect(added[1].key).toEqual(expect.any(String));
  });

  it('asks about an id that a spreadsheet may have changed, and confirms no repeat by that', async () => {
    const added = answer(
      'post',
      `${PATH}/add`,
      [409, { message: 'Compare it', code: 20 }],
      [200, { delivery: 'delivered', message: 'Success' }],
    );
    const { copy, press } = renderGrants(WazdanPage, 'bundled');
    await copy('000417');
    await press('Save');
    await screen.findByText('Compare it');
    await press('The ID is right');
    await screen.findByText('Success');
    expect(added[1]).toMatchObject({ url: { search: '' }, body: { idIsExact: true } });
  });

  it("shows the server's fault at its field, and keeps typing through a reload and Escape", async () => {
    answerOrLose(`${PATH}/add`, [400, { message: 'Invalid', errors: { stake: 'Too fine' } }]);
    const { copy, fill, field, press, user, queryClient } = renderGrants(WazdanPage, 'bundled');
    await copy('000417');
    await fill({ Stake: '143.481' });
    await press('Save');
    await waitFor(() => expect(field('Stake')).toHaveAccessibleDescription('Too fine'));
    await queryClient.invalidateQueries();
    expect(field('Stake')).toHaveValue('143.481');
    await user.keyboard('{Escape}');
    expect(await screen.findByText('Discard your changes?')).toBeInTheDocument();
  });
});
