import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { delay, http, HttpResponse } from 'msw';
import { describe, expect, it } from 'vitest';
import { api, server } from '../../testing/server';
import { button, renderEntity, rowOf, saved, serve } from '../testing/entityScreen';
import { pageLinks } from './Pager';

const widgets = (count) =>
  Array.from({ length: count }, (_, index) => ({
    id: index + 1,
    code: `W${index + 1}`,
    name: `Widget ${index + 1}`,
    kind: 'regular',
    version: 1,
  }));

const asked = (calls, query) => waitFor(() => expect(calls.lists.at(-1)).toMatchObject(query));

async function remove(user, text) {
  await user.click(await within(await rowOf(text)).findByRole('button', { name: 'Remove' }));
  const dialog = await screen.findByRole('dialog', { name: 'Confirm remove?' });
  expect(dialog).toHaveTextContent(text);
  await user.click(button('Remove', dialog));
}

describe('a generated list', () => {
  it('says that it is loading, then that it is empty, and keeps its header', async () => {
    serve('/widgets');
    renderEntity('widgets');
    expect(screen.getByText('Loading items..')).toBeVisible();
    expect(await screen.findByText('There are no records to show')).toBeVisible();
    expect(screen.getAllByRole('columnheader').map((cell) => cell.textContent)).toEqual([
      '',
      'Code',
      'Name',
      'Rate',
      'Kind',
      'Token',
      'Actions',
    ]);
  });

  it('keeps a search when the sort follows at once', async () => {
    const calls = serve('/widgets', widgets(1));
    const { user, router } = renderEntity('widgets');
    await rowOf('W1');
    await user.type(screen.getByLabelText('Name'), 'wid');
    // The click comes before any task that React schedules, as it can on a busy computer.
    const [search, heading] = [button('Search'), button('Rate')];
    const stop = router.subscribe(() => {
      stop();
      process.nextTick(() => void Promise.resolve().then(() => heading.click()));
    });
    fireEvent.click(search);
    await asked(calls, { orderBy: 'rate' });
    expect(calls.lists.at(-1).name).toBe('wid');
  });

  it('shows values as text, small numbers in plain digits, and secrets masked', async () => {
    serve('/widgets', [{ ...widgets(1)[0], name: '<b>x</b>', rate: 1e-8, token: 'hush' }]);
    const { user } = renderEntity('widgets');
    const row = await rowOf('<b>x</b>');
    expect(row).toHaveTextContent('0.00000001Regular••••••••');
    await user.click(button('Reveal', row));
    expect(row).toHaveTextContent('hush');
  });

  it('empties itself when a load fails, and shows the cause', async () => {
    serve('/widgets', widgets(1));
    const { user } = renderEntity('widgets');
    await rowOf('W1');
    server.use(
      http.get(api('/widgets'), () => HttpResponse.json({ error: 'Disk full' }, { status: 500 })),
    );
    await user.click(button('Search'));
    expect(await screen.findByText('Disk full')).toBeVisible();
    expect(screen.queryByText('W1')).toBeNull();
  });

  it('returns to page 1 when the filter, the sort or the page size changes', async () => {
    const calls = serve('/widgets', widgets(60));
    const { user } = renderEntity('widgets');
    await asked(calls, { limit: '10', offset: '0', orderBy: 'id', direction: 'ASC' });
    const toPage3 = async () => {
      await user.click(await screen.findByRole('button', { name: 'Page 3' }));
      await asked(calls, { offset: '20' });
    };

    await toPage3();
    await user.type(screen.getByLabelText('Name'), '  50% {Enter}');
    await asked(calls, { name: '50%', offset: '0' });
    await toPage3();
    await user.click(within(screen.getByRole('table')).getByText('Name'));
    await asked(calls, { name: '50%', orderBy: 'name', direction: 'ASC', offset: '0' });
    await toPage3();
    await user.click(screen.getByRole('combobox', { name: 'Rows per page' }));
    expect(screen.getAllByRole('option').map((each) => each.textContent)).toEqual([
      '10',
      '25',
      '50',
      '100',
      '200',
    ]);
    await user.click(screen.getByRole('option', { name: '25' }));
    await asked(calls, { limit: '25', offset: '0' });

    await user.click(await screen.findByRole('button', { name: 'Reset' }));
    await waitFor(() => expect(calls.lists.at(-1)).not.toHaveProperty('name'));
    expect(screen.getByLabelText('Name')).toHaveValue('');
  });

  it('aborts the request on Cancel, and drops the rows of the search before', async () => {
    serve('/widgets', widgets(1));
    const { user } = renderEntity('widgets');
    await rowOf('W1');
    expect(screen.queryByRole('button', { name: 'Cancel' })).toBeNull();
    let pending;
    server.use(
      http.get(api('/widgets'), async ({ request }) => {
        pending = request;
        await delay('infinite');
      }),
    );
    await user.type(screen.getByLabelText('Name'), 'slow{Enter}');
    await waitFor(() => expect(pending).toBeDefined());
    await user.click(button('Cancel'));
    expect(await screen.findByText('The search was canceled')).toBeVisible();
    expect(pending.signal.aborted).toBe(true);

    serve('/widgets', widgets(2));
    await user.click(button('Search'));
    expect(await rowOf('W2')).toBeVisible();
  });

  it('falls back to its defaults when a link holds a sort or a size that cannot be', async () => {
    const calls = serve('/widgets', widgets(1));
    renderEntity('widgets', { path: '/?sort=zzz&perPage=5000&filter=%7B%22name%22:%22W%22%7D' });
    await rowOf('W1');
    expect(calls.lists).toEqual([
      { name: 'W', limit: '10', offset: '0', orderBy: 'id', direction: 'ASC' },
    ]);
  });

  it('masks a secret inside a JSON cell', async () => {
    serve('/engine-operators', [{ id: 1, name: 'Aurora', settings: { ssAuthToken: 'hush' } }]);
    renderEntity('engine-operators');
    expect(await rowOf('Aurora')).toHaveTextContent('{"ssAuthToken":"•••"}');
  });

  it('keeps a secret filter out of the address and the storage', async () => {
    const calls = serve('/widgets', widgets(1));
    const { user, router } = renderEntity('widgets');
    await user.type(screen.getByLabelText('Token'), 'hush');
    await user.type(screen.getByLabelText('Name'), 'plain{Enter}');
    await asked(calls, { token: 'hush', name: 'plain' });
    expect(router.state.location.search).toContain('plain');
    expect(JSON.stringify([router.state.location, localStorage, sessionStorage])).not.toContain(
      'hush',
    );
    expect(screen.getByLabelText('Token')).toHaveValue('hush');
  });

  it('shows advanced filters on request, and the extra ones only with the bundled server', async () => {
    serve('/widgets');
    const { user } = renderEntity('widgets', { user: { capabilities: [] } });
    expect(screen.queryByLabelText('Code or name')).toBeNull();
    await user.click(button('Advanced'));
    expect(screen.getByLabelText('Code or name')).toBeVisible();
    expect(screen.queryByLabelText('Active')).toBeNull();
  });

  it('filters by No, which is not the same as no filter', async () => {
    const calls = serve('/widgets');
    const { user } = renderEntity('widgets');
    await user.click(button('Advanced'));
    await user.click(screen.getByLabelText('Active'));
    await user.click(screen.getByRole('option', { name: 'No' }));
    await user.click(button('Search'));
    await asked(calls, { active: 'false' });
    expect(screen.getByLabelText('Active')).toHaveValue('No');
  });

  it('refuses a filter that is not a number at its input', async () => {
    const calls = serve('/source-proxies');
    serve('/sources');
    const { user } = renderEntity('source-proxies');
    await user.type(screen.getByLabelText('Slave ID'), '1x{Enter}');
    expect(await screen.findByText('The Slave ID field must be a number')).toBeVisible();
    expect(calls.lists.filter((query) => query.slaveId)).toEqual([]);
  });

  it('shows the page before after the last row is removed, with filter and sort kept', async () => {
    const rows = widgets(21);
    const calls = serve('/widgets', rows);
    const path = `/?page=3&perPage=10&sort=name&order=DESC&filter=${encodeURIComponent('{"name":"Wid"}')}`;
    const { user } = renderEntity('widgets', { path });
    await rowOf('W21');
    rows.pop();
    await remove(user, 'Widget 21');
    await saved();
    expect(calls.writes[0].call).toBe('DELETE /api/v1/widgets/W21');
    await waitFor(() => expect(button('Page 2')).toHaveAttribute('aria-current', 'page'));
    expect(await rowOf('W20')).toBeVisible();
    await asked(calls, {
      name: 'Wid',
      orderBy: 'name',
      direction: 'DESC',
      limit: '10',
      offset: '10',
    });
    expect(screen.getByLabelText('Name')).toHaveValue('Wid');
  });

  it('keeps the dialog open when a removal is refused, and says why', async () => {
    serve('/widgets', widgets(1));
    server.use(
      http.delete(api('/widgets/W1'), () =>
        HttpResponse.json({ message: { used: 2 } }, { status: 409 }),
      ),
    );
    const { user } = renderEntity('widgets');
    await remove(user, 'Widget 1');
    expect(await screen.findByText('{"used":2}')).toBeVisible();
    expect(button('Remove', screen.getByRole('dialog'))).toBeEnabled();
  });

  it('offers no writes to someone who may only read', async () => {
    serve('/users', [{ id: 1, username: 'ann', type: 1 }]);
    renderEntity('users', { user: { type: 4, allowedPages: ['/users'] } });
    expect(await rowOf('ann')).toHaveTextContent('Admin');
    expect(screen.queryByRole('button', { name: /Create|Edit|Remove/ })).toBeNull();
    expect(button('View', await rowOf('ann'))).toBeEnabled();
  });
});

it.each([
  [1, 1, [1]],
  [2, 3, [1, 2, 3]],
  [1, 40, [1, 2, 3, 4, 5]],
  [7, 40, [5, 6, 7, 8, 9]],
  [39, 40, [36, 37, 38, 39, 40]],
])('the pager on page %i of %i links to %j', (page, pageCount, links) => {
  expect(pageLinks(page, pageCount)).toEqual(links);
});
