import { act, screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { describe, expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { api, server } from '../../testing/server';
import { button, renderEntity, serve } from '../testing/entityScreen';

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
  for (const other of ['/tables', '/operators', '/game-types']) serve(other);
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
    for (const other of ['/tables', '/operators', '/game-types']) serve(other);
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
    expect(button('Save', await dialog('View user ann'))).toBeDisabled();
  });
});
