import { act, screen, waitFor, within } from '@testing-library/react';
import { delay, http, HttpResponse } from 'msw';
import { describe, expect, it, vi } from 'vitest';
import { Role } from '../../../core/access';
import { saveFile } from '../../api/download';
import { answer } from '../../testing/calls';
import { signInAs } from '../../testing/signedIn';
import { api, server } from '../../testing/server';
// Compiled now, so that no test waits for the lazy form.
import '../form/RecordDialog';
import './FiltersPanel';
import '../../../core/fields/date/DateInput';
import '../../../core/fields/nested/JsonInput';
import { button, renderEntity, rowOf, saved, serve } from '../testing/entityScreen';

vi.mock('../../api/download');

const widgets = (count) =>
  Array.from({ length: count }, (_, index) => ({
    id: index + 1,
    code: `W${index + 1}`,
    name: `Widget ${index + 1}`,
    kind: 'regular',
  }));

function serveWithOne(path, rows, key = 'code') {
  const calls = serve(path, rows);
  server.use(
    http.get(api(`${path}/:key`), ({ params }) => {
      const found = rows.find((row) => String(row[key]) === params.key);
      return HttpResponse.json(found ?? { message: 'Not found' }, { status: found ? 200 : 404 });
    }),
  );
  for (const other of ['/tables', '/operators', '/game-types', '/currencies']) serve(other);
  return calls;
}

const dialog = (name) => screen.findByRole('dialog', { name });

describe('a link to a record', () => {
  it('opens it, asks before another link takes its place, and leaves the address on closing', async () => {
    serveWithOne('/widgets', [...widgets(2), { id: 3, code: 'BTC/2 &%', name: 'Odd' }]);
    const { user, router } = renderEntity('widgets', { path: '/widgets?open=BTC%2F2+%26%25' });
    await dialog(/Odd/);
    await user.keyboard('x');
    await act(() => router.navigate('/widgets?sort=name&open=W2'));
    await user.click(button('Discard', await dialog('Discard your changes?')));
    await user.click(button('Cancel', await dialog(/Widget 2/)));
    await waitFor(() => expect(router.state.location.search).toBe('?sort=name'));

    await act(() => router.navigate('/widgets?open=W9'));
    expect(await screen.findByText(/There is no widget W9/)).toBeVisible();
    await waitFor(() => expect(router.state.location.search).toBe(''));
  });

  it('reads the list until it is found, where there is no call for one record', async () => {
    const calls = serve('/widgets', widgets(900));
    for (const other of ['/tables', '/operators', '/game-types', '/currencies']) serve(other);
    const { router } = renderEntity('widgets', { path: '/?open=W250', user: { capabilities: [] } });
    await dialog(/Widget 250/);
    const scan = calls.lists.filter(({ limit }) => limit === '200');
    expect(scan.map(({ offset }) => offset)).toEqual(['0', '200']);

    await act(() => router.navigate('/?open=W901'));
    expect(await screen.findByText(/There is no widget W901/)).toBeVisible();
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  it('is read-only for someone who may not write', async () => {
    serveWithOne('/users', [{ id: 4, username: 'ann', type: Role.Admin }], 'id');
    renderEntity('users', { path: '/users?open=4', user: { type: Role.User } });
    const viewed = await dialog('View user ann');
    expect(viewed).toHaveTextContent('Only an Admin can change this');
    expect(viewed.querySelector('[type=submit]')).toBeNull();
  });
});

const tool = (label) => screen.findByLabelText(label, { selector: 'button' });
const headings = () => [...document.querySelectorAll('th')].map((cell) => cell.textContent);

describe('the toolbar', () => {
  it('keeps a secret filter out of links and saved filters, which belong to one user', async () => {
    const calls = serve('/widgets', widgets(12));
    const search = 'filter=%7B%22name%22%3A%22wid%22%7D&sort=name&order=DESC';
    const { user, router } = renderEntity('widgets', { path: `/widgets?${search}` });
    await user.type(screen.getByLabelText('Token'), 'hush{Enter}');
    await waitFor(() => expect(calls.lists.at(-1)).toMatchObject({ token: 'hush' }));
    await user.click(await tool('Page 2'));
    await screen.findByText('Widget 12');
    await user.click(await tool('Copy link'));
    expect(await navigator.clipboard.readText()).toBe(
      `${location.origin}/widgets?${search}&page=2`,
    );
    expect(await screen.findByText(/Secret filters are left out/)).toBeVisible();

    const mine = { name: '/widgets filters', value: [{ name: 'Mine', search }] };
    const saves = answer('put', '/preferences', [200, mine]);
    await user.click(await tool('Saved filters'));
    await user.type(await screen.findByLabelText('Name of this filter'), 'Mine{Enter}');
    await waitFor(() => expect(saves[0]?.body).toEqual(mine));

    await user.type(screen.getByLabelText('Name'), 'typed');
    await user.click(await tool('Saved filters'));
    await user.click(await screen.findByText('Mine'));
    await tool('Saved filters: Mine');
    expect(router.state.location.search).toBe(`?${search}`);
    expect(screen.getByLabelText('Name')).toHaveValue('wid');
    expect(screen.getByLabelText('Token')).toHaveValue('');
    await waitFor(() =>
      expect(calls.lists.at(-1)).toEqual({
        name: 'wid',
        orderBy: 'name',
        direction: 'DESC',
        limit: '10',
        offset: '0',
      }),
    );

    act(() => signInAs({ username: 'other' }));
    await user.click(await tool('Saved filters'));
    expect(await dialog('Saved filters')).not.toHaveTextContent('Mine');
  });

  it('remembers the columns, and exports them for all 1,500 matching rows', async () => {
    const rows = widgets(1500).map((row) => ({ ...row, token: 'hush', tableId: 7 }));
    Object.assign(rows[0], { name: '=2+3', rate: -5 });
    Object.assign(rows[1], { name: 'a;"b"', rate: 1e-8 });
    const calls = serve('/widgets', rows);
    serve('/tables', [{ id: 1, tableId: 7, name: 'Gold' }]);
    const path = '/widgets?filter={"name":"w"}&sort=rate&order=DESC&page=3';
    const first = renderEntity('widgets', { path });
    await first.user.click(await tool('Columns'));
    const columns = within(await dialog('Columns'));
    await first.user.click(columns.getByLabelText('Kind'));
    await first.user.click(columns.getByLabelText('Table'));
    first.unmount();

    const { user } = renderEntity('widgets', { path });
    await screen.findByText('Widget 21');
    expect(headings()).toEqual(['', 'Code', 'Name', 'Rate', 'Token', 'Table', 'Actions']);
    await user.click(await tool('Export CSV'));
    await screen.findByText('Rows exported: 1,500');
    const [name, file] = vi.mocked(saveFile).mock.lastCall;
    const lines = (await file.text()).trim().split('\r\n');
    expect(name).toMatch(/^widgets_[\d_-]+\.csv$/);
    expect(new Set(lines).size).toBe(1501);
    expect(lines.slice(0, 3)).toEqual([
      'Code;Name;Rate;Table',
      "W1;'=2+3;-5;Gold",
      'W2;"a;""b""";0.00000001;Gold',
    ]);
    expect(calls.lists.at(-1)).toEqual({
      name: 'w',
      orderBy: 'rate',
      direction: 'DESC',
      limit: '1000',
      offset: '1000',
    });
  });

  it('exports no picture, and saves no file before the audit log has its entry', async () => {
    vi.mocked(saveFile).mockClear();
    serve('/operators', [{ id: 1, name: 'Aurora', logo: 'a.png', secret: 'hush' }]);
    serve('/partners');
    const notices = [];
    server.use(
      http.post(api('/audit/exports'), async ({ request }) => {
        notices.push(await request.json());
        return HttpResponse.json({ message: 'The disk is full' }, { status: 507 });
      }),
    );
    const { user } = renderEntity('operators', { path: '/operators?filter={"name":"a"}' });
    await user.type(screen.getByLabelText('Secret'), 'hush');
    await user.click(await tool('Export CSV'));
    await screen.findByText('The disk is full');
    expect(saveFile).not.toHaveBeenCalled();
    expect(notices).toEqual([
      {
        resource: 'operators',
        rows: 1,
        columns: 'ID, Name, General Operator Id, Group',
        filter: '{"name":"a","secret":"(hidden)"}',
      },
    ]);
  });

  it('shows how far an export is, saves nothing once cancelled, and tells of a list that moved', async () => {
    vi.mocked(saveFile).mockClear();
    let stalls = true;
    server.use(
      http.get(api('/widgets'), async ({ request }) => {
        const isFirst = new URL(request.url).searchParams.get('offset') === '0';
        if (!isFirst && stalls) await delay('infinite');
        const items = isFirst ? widgets(2) : [];
        return HttpResponse.json({ items, pagination: { totalCount: isFirst ? 3 : 2 } });
      }),
    );
    const { user } = renderEntity('widgets');
    await user.click(await tool('Export CSV'));
    await user.click(await tool('Cancel export: 2 of 3'));
    stalls = false;
    await user.keyboard('{Enter}');
    await screen.findByText(/The list changed meanwhile/);
    expect(saveFile).toHaveBeenCalledOnce();
  });
});

describe('Duplicate', () => {
  it('creates a copy without key or secret, with Ctrl+Enter, and gives the focus back', async () => {
    const original = { ...widgets(1)[0], token: 'hush', count: 3, version: 4, foreign: 'x' };
    const calls = serveWithOne('/widgets', [original]);
    const { user } = renderEntity('widgets');
    const opener = await within(await rowOf('W1')).findByLabelText('Duplicate');
    await user.click(opener);
    const code = within(await dialog('Create widget Copy of Widget 1')).getByLabelText(/^Code/);
    expect(code).toHaveValue('');
    await user.type(code, 'W2{Control>}{Enter}{/Control}');
    await saved();
    const body = { code: 'W2', name: 'Widget 1 (copy)', kind: 'regular', count: 3, note: null };
    expect(calls.writes.map((write) => [write.call, write.body])).toEqual([
      ['POST /api/v1/widgets', body],
    ]);
    expect(opener).toHaveFocus();
  });

  it('is not offered for a locked record', async () => {
    serve('/config', [
      { id: 1, key: 'fixed', isEditable: false },
      { id: 2, key: 'free', isEditable: true },
    ]);
    renderEntity('config');
    expect(await within(await rowOf('fixed')).findByLabelText('Duplicate')).toBeDisabled();
    expect(within(await rowOf('free')).getByLabelText('Duplicate')).toBeEnabled();
  });
});

it('moves the focus to the row that takes the place of a removed one', async () => {
  const rows = widgets(2);
  serve('/widgets', rows);
  const { user } = renderEntity('widgets');
  await user.click(await within(await rowOf('W1')).findByLabelText('Remove'));
  rows.shift();
  await user.click(button('Remove', await dialog('Confirm remove?')));
  await waitFor(() => expect(screen.getByText('W2').closest('tr')).toHaveFocus());
});
