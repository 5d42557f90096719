import { screen, waitFor, within } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { saveFile } from '../../../api/download';
import { button, renderEntity, rowOf, serveOptions } from '../../../crud/testing/entityScreen';
import { answer } from '../../../testing/calls';
import { CONSOLE_ONLY, LIMIT, POKER, serveSelects } from '../editor/testing/backEnd';
import slots from '../slots';

vi.mock('../../../api/download');

const LIMITS = [
  {
    ...LIMIT,
    limitName: 'Weekend',
    templateId: 5,
    settings: { ...POKER, table: { min: 1, max: 3000 } },
  },
  { ...LIMIT, id: 8, partnerId: 2, limitType: 7, limitName: 'Unseen' },
];

async function show(options = {}, totalCount = 2) {
  serveSelects();
  const lists = answer('get', '/limits', [200, { items: LIMITS, pagination: { totalCount } }]);
  const { user } = renderEntity('limits', { slots, ...options });
  await rowOf('Aurora');
  const filters = screen.getByRole('form', { name: 'Filters' });
  const field = (name: string) => within(filters).getByRole('combobox', { name });
  async function search(choices: Record<string, string>, expected: string) {
    for (const [name, option] of Object.entries(choices)) {
      await user.click(field(name));
      await user.click(await screen.findByRole('option', { name: new RegExp(`^${option}`) }));
    }
    await user.click(button('Search', filters));
    await waitFor(() => expect(decodeURI(lists.at(-1)!.url.search)).toMatch(`?${expected}&limit=`));
  }
  return { user, field, search };
}

describe('the limits list', () => {
  it('duplicates the amounts, and asks before they go to another currency', async () => {
    const { user } = await show();
    await user.click(within(await rowOf('Weekend')).getByLabelText('Duplicate'));
    const form = within(await screen.findByRole('dialog', { name: /Copy of Aurora/ }));
    expect(await form.findByLabelText(/^Table max/)).toHaveValue('3000');
    expect(form.getByLabelText(/^Table ID/)).toHaveValue('');
    await user.click(form.getByLabelText(/^Currency/));
    await user.click(await screen.findByRole('option', { name: 'JPY' }));
    const load = await form.findByText('Load the defaults');
    expect(form.getByText('Save')).toBeDisabled();
    await user.click(load);
    expect(form.getByLabelText(/^Table max/)).toHaveValue('400000');
  });

  it('exports the ticked limits with their amounts, without reading all the others', async () => {
    const { user } = await show({}, 1_000_000);
    const reads = answer('get', '/limits', [
      200,
      { items: [LIMITS[0]], pagination: { totalCount: 1 } },
    ]);
    answer('post', '/audit/exports', [200, {}]);
    await user.click(within(await rowOf('Weekend')).getByRole('checkbox'));
    await user.click(button('Export CSV', await screen.findByLabelText('Selected rows')));
    await screen.findByText('Rows exported: 1');
    expect(reads.map(({ url }) => url.searchParams.getAll('ids[]'))).toEqual([[String(LIMIT.id)]]);
    expect(await vi.mocked(saveFile).mock.lastCall[1].text()).toMatch(
      /Aurora;.*;EUR;.*Weekend;Standard;.*""max"":3000/,
    );
  });

  it('shows badges and template marks, and names a limit before removing it', async () => {
    const { user } = await show();
    const row = await rowOf('Weekend');
    expect(
      await within(row).findByRole('img', { name: 'From the template Standard' }),
    ).toBeVisible();
    expect(await rowOf('Borealis')).toHaveTextContent('VIPlimit7');
    await user.click(button('Remove', row));
    expect(screen.getByRole('dialog')).toHaveTextContent('Aurora · Riga · EUR · Default');
  });

  it("offers only a partner's operators, and Remove All only with a filter", async () => {
    const { user, field, search } = await show();
    expect(screen.queryByRole('button', { name: /Remove All/ })).toBeNull();
    await search(
      { Partner: 'Northlight', 'Limit Type': 'Default' },
      'partnerGroupId=10&limitType=0',
    );
    expect(field('Operator')).toHaveValue('All operators (2)');
    expect(within(field('Operator').parentElement!).queryByLabelText('Clear')).toBeNull();

    const calls = answer('post', '/limits/delete-all', [200, { digest: 'd' }]);
    const removeAll = await screen.findByRole('button', { name: 'Remove All (2)' });
    await waitFor(() => expect(removeAll).toBeEnabled());
    await user.click(field('Operator'));
    expect(screen.getAllByRole('option').map((each) => each.firstChild?.textContent)).toEqual([
      'All operators (2)',
      'Aurora',
      'Borealis',
    ]);
    await user.click(screen.getByRole('option', { name: /Aurora/ }));
    expect(button('Remove All: search first')).toBeDisabled();
    await user.click(field('Operator'));
    await user.click(screen.getByRole('option', { name: /All operators/ }));
    await user.click(button('Remove All (2)'));
    expect(await screen.findByRole('dialog')).toHaveTextContent(
      'Partner: NorthlightOperator: All of this partner’s operatorsLimit Type: Default',
    );
    expect(calls.map(({ url, body }) => [url.search, body])).toEqual([
      ['?dryRun=true', { partnerGroupId: 10, limitType: 0 }],
    ]);
  });

  it("searches a long list of operators on the server, also among a partner's", async () => {
    serveSelects();
    const operators = Array.from({ length: 300 }, (_, at) => ({
      id: at + 1,
      name: `Casino ${at + 1}`,
      ...(at >= 298 && { partnerGroupId: 11, partnerName: 'Newcomer' }),
    }));
    const asked = serveOptions('operators', operators);
    const items = [201, 202].map((id) => ({ ...LIMIT, id, partnerId: id }));
    answer('get', '/limits', [200, { items, pagination: { totalCount: 2 } }]);
    const { user } = renderEntity('limits', { slots });
    await rowOf('Casino 202');
    const filters = within(screen.getByRole('form', { name: 'Filters' }));
    await user.click(filters.getByLabelText('Partner'));
    await user.click(await screen.findByRole('option', { name: 'Newcomer' }));
    await user.click(filters.getByLabelText('Operator'));
    await screen.findByRole('option', { name: /Casino 300/ });
    expect(screen.getAllByRole('option').map((each) => each.firstChild.textContent)).toEqual([
      'All operators (2)',
      'Casino 299',
      'Casino 300',
    ]);
    expect(asked).toEqual([
      'view=select&limit=200&orderBy=name',
      'view=select&ids[]=201&ids[]=202&limit=200',
      'view=select&inGroup[]=11&limit=200&orderBy=name',
    ]);
  });

  it('holds Remove All back until the filters on screen are searched, and names them', async () => {
    const { user, field, search } = await show(CONSOLE_ONLY);
    await search({ Currency: 'EUR' }, 'currency=EUR');
    await waitFor(() => expect(button('Remove All (2)')).toBeEnabled());
    await user.click(button('Remove All (2)'));
    const dialog = await screen.findByRole('dialog');
    expect(dialog).toHaveTextContent('Operator: All operatorsCurrency: EUR');
    await user.click(button('Cancel', dialog));

    await user.type(field('Operator'), 'Aur{Enter}');
    expect(button('Remove All: search first')).toBeDisabled();
    await search({}, 'partnerId[]=1&currency=EUR');
    await waitFor(() => expect(button('Remove All (2)')).toBeEnabled());
  });

  it('sends another back end the operators, and removes for one after the other', async () => {
    const { user, search } = await show(CONSOLE_ONLY);
    await search({ Partner: 'Newcomer' }, 'emptyOperators=true');
    await search(
      { Partner: 'Northlight', Currency: 'EUR' },
      'partnerId[]=1&partnerId[]=2&currency=EUR',
    );
    const calls = answer('post', '/limits/delete-all', [500, { message: 'Down' }], [200, {}]);
    await waitFor(() => expect(button('Remove All (2)')).toBeEnabled());
    await user.click(button('Remove All (2)'));
    const dialog = await screen.findByRole('dialog');
    expect(dialog).toHaveTextContent('Operator: Aurora, BorealisCurrency: EUR');
    expect(button('Remove', dialog)).toBeDisabled();
    await user.type(within(dialog).getByRole('textbox'), '2');
    await user.click(button('Remove', dialog));
    await screen.findByText('Errors occurred while deleting limits for 1 operators');
    expect(calls.map(({ url, body }) => [url.search, body])).toEqual([
      ['', { partnerId: 1, currency: 'EUR' }],
      ['', { partnerId: 2, currency: 'EUR' }],
    ]);
  });
});
