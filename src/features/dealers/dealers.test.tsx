import { screen, waitFor, within } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, test } from 'vitest';
import { Role } from '../../../core/access';
import { png } from '../../../core/testing/images';
import { setConfig } from '../../api/config';
import {
  button,
  openCreate,
  openEdit,
  renderEntity,
  rowOf,
  saved,
  serve,
} from '../../crud/testing/entityScreen';
import { answer } from '../../testing/calls';
import { api, server } from '../../testing/server';
import { encode } from './BadgeDialog';
import slots from './slots';

const ilze = {
  id: 7,
  uid: 'u7',
  name: 'Ilze Ozola',
  password: 'deal77',
  authCode: 'D70001',
  manager: 1,
  viewer: 0,
  alltables: 0,
  tables: [101],
};

function open(user = {}) {
  const calls = serve('/dealers', [ilze]);
  serve('/tables', [{ id: 1, tableId: 101, name: 'Riga' }]);
  return { calls, ...renderEntity('dealers', { slots, user }) };
}

test('Save waits for one of Dealer and Viewer, which exclude each other', async () => {
  const { calls, user } = open();
  const form = await openCreate(user, 'Create dealer');
  expect(form.field('Barcode')).toHaveAttribute('placeholder', '0-*');
  await form.fill({ Name: 'Marta Egle', Password: 'pw12' });
  await form.choose('Tables', /Riga/);
  expect(button('Save')).toBeDisabled();
  await user.click(form.field('Dealer'));
  await user.click(form.field('Viewer'));
  expect(form.field('Dealer')).not.toBeChecked();
  await form.save();
  await saved();
  expect(calls.writes[0].body).toMatchObject({ manager: 0, viewer: 1, tables: [101] });
});

test('without the tables nothing is saved, and a limited role is not offered all', async () => {
  const { user } = open({ type: Role.GameProviderExtended });
  answer('get', '/tables', [500, { message: 'Busy' }]);
  const form = await openEdit(user, 'Ilze Ozola');
  await screen.findByText('The tables could not be loaded: Busy');
  expect(button('Save')).toBeDisabled();
  expect(screen.queryByLabelText('All tables')).toBeNull();
  await user.type(form.field('Tables'), '{Backspace}');
  await screen.findByText('Choose at least one table');
});

test('an existing back end is sent no tables for All tables, and a photo by address', async () => {
  setConfig({ cdnUrl: 'https://cdn.example' });
  const { calls, user } = open({ capabilities: [] });
  const upload = api('/dealers/upload-photo');
  server.use(
    http.post(upload, () => HttpResponse.json({}, { status: 500 }), { once: true }),
    http.post(upload, () => HttpResponse.json({ url: '/photos/7.png' })),
  );
  const form = await openEdit(user, 'Ilze Ozola');
  await user.click(form.field('All tables'));
  expect(within(form.dialog).queryByLabelText('Tables')).toBeNull();
  await user.click(form.field('All tables'));
  expect(await within(form.dialog).findByText(/Riga/)).toBeVisible();
  await user.click(form.field('All tables'));

  const choose = (bytes) => user.upload(form.field('Photo'), new File([bytes], 'me.png'));
  await choose(png(10, 10));
  await screen.findByText('Failed to upload photo');
  expect(form.field('Photo')).toHaveValue('');
  await choose('not a picture');
  await within(form.dialog).findByText(/^The Photo/);
  await choose(png(10, 10));
  await screen.findByRole('button', { name: 'Remove Photo' });
  await waitFor(() => expect(button('Save')).toBeEnabled());
  await form.save();
  await saved();
  expect(calls.writes).toMatchObject([
    {
      call: 'PUT /api/v1/dealers/7',
      body: { alltables: true, tables: [], photo: 'https://cdn.example/photos/7.png' },
    },
  ]);
});

test('the password stays off the screen, the address and the badge', async () => {
  const { calls, user, router } = open();
  expect(await rowOf('Ilze Ozola')).not.toHaveTextContent(/deal77|D70001/);
  await user.type(screen.getByLabelText('Password'), 'deal{Enter}');
  await waitFor(() => expect(calls.lists.at(-1)).toMatchObject({ password: 'deal' }));
  expect(router.state.location.search).not.toContain('deal');
  await user.click(button('Badge'));
  await screen.findByRole('img', { name: 'Barcode D70001' });
  expect(document.body).not.toHaveTextContent('deal77');
});

test('a barcode has its quiet zones, and text that it cannot hold gives none', () => {
  const { bars, width } = encode('D70001')!;
  expect(bars[0].x).toBeGreaterThanOrEqual(10);
  expect(width - bars.at(-1)!.x - bars.at(-1)!.width).toBeGreaterThanOrEqual(10);
  // The bars of Code 128's stop pattern.
  expect(bars.slice(-4).map((bar) => bar.width)).toEqual([2, 3, 1, 2]);
  expect([encode(''), encode('Иван')]).toEqual([undefined, undefined]);
});
