import { screen, waitFor } from '@testing-library/react';
import { delay, http, HttpResponse } from 'msw';
import { beforeEach, expect, it, vi } from 'vitest';
import { allFields } from '../../../core/fields';
import { FieldInput } from '../../../core/fields/views';
import {
  button,
  catalog,
  openCreate,
  openEdit,
  renderEntity,
  serve,
} from '../../crud/testing/entityScreen';
import { api, server } from '../../testing/server';
import slots from './slots';

beforeEach(() => {
  serve('/operators', [{ id: 1, name: 'Aurora', secret: 'abc', generalOperatorId: '', apiId: 0 }]);
  serve('/partners');
  serve('/tables');
});

it('draws only the field being typed in, on the first tab and in a section', async () => {
  const drawn = vi.fn();
  const Spy = (props) => {
    drawn(props.field.path);
    return <FieldInput {...props} />;
  };
  const inputs = Object.fromEntries(
    allFields(catalog.get('operators').fields).map(({ path }) => [path, Spy]),
  );
  const { user } = renderEntity('operators', { slots: { ...slots, inputs } });
  const form = await openCreate(user);
  expect(form.dialog.querySelectorAll('[role=tab]')).toHaveLength(19);
  await waitFor(() =>
    expect(form.dialog.querySelector('.MuiSkeleton-root, [type=submit]:disabled')).toBeNull(),
  );

  for (const [tab, label, path] of [
    ['Details', 'Name', 'name'],
    ['Yeebet', 'App ID 1', 'yeebetSettings.appId1'],
  ]) {
    await form.tab(tab);
    await user.click(form.field(label));
    drawn.mockClear();
    await user.keyboard('abc');
    expect(new Set(drawn.mock.calls.flat())).toEqual(new Set([path]));
  }
});

it('edits without the create-only tabs, fills an empty general id, and waits for the partners', async () => {
  server.use(http.get(api('/partners'), () => delay('infinite')));
  const form = await openEdit(renderEntity('operators', { slots }).user, 'Aurora');
  expect(form.dialog.querySelectorAll('[role=tab]')).toHaveLength(16);
  expect(form.field('General Operator Id').value).toMatch(/^\w{8}-\w{4}-\w{4}-\w{4}-\w{8}$/);
  expect(button('Save', form.dialog)).toBeDisabled();
});

it('says what an emptied lobby means, and keeps a lobby while the defaults are tried', async () => {
  serve('/tables', [{ id: 1, tableId: 101, name: 'Riga' }]);
  const { user } = renderEntity('operators', { slots });
  const form = await openCreate(user);
  await form.tab('Lobby settings');
  await screen.findByText('Riga · 101');
  await user.click(form.field('Use default settings'));
  expect(screen.queryByText(/An empty list/)).toBeNull();
  await user.click(screen.getByLabelText('Remove Riga'));
  await user.click(screen.getByLabelText('Remove Poker'));
  expect(screen.getByText('An empty list means all tables.')).toBeVisible();

  await user.click(form.field('Use default settings'));
  await user.click(form.field('Use default settings'));
  expect(screen.queryByLabelText('Remove Poker')).toBeNull();
  expect(screen.getByLabelText('Remove Cards')).toBeVisible();
});

it("says 'Failed', and why, when Sync all fails", async () => {
  server.use(
    http.post(api('/operators/sync-all'), () =>
      HttpResponse.json({ message: 'No engine' }, { status: 502 }),
    ),
  );
  const { user } = renderEntity('operators', { slots });
  await user.click(await screen.findByText('Sync all'));
  expect((await screen.findByText('Failed')).parentElement).toHaveTextContent('No engine');
});
