import { act, screen, waitFor, within } from '@testing-library/react';
import { delay, http, HttpResponse } from 'msw';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { api, server } from '../../testing/server';
import { FieldInput } from '../../../core/fields/views';
import { button, catalog, openEdit, renderEntity, saved, serve } from '../testing/entityScreen';

const STORED = {
  id: 7,
  code: 'A',
  name: 'Alpha',
  note: 'kept',
  price: 143.48,
  rate: 0.00000001,
  kind: 'regular',
  count: 3,
  active: null,
  token: 'hush',
  tableId: 101,
  operatorId: null,
  gameTypes: [4, 1],
  tags: ['x'],
  launchDay: '2026-03-01',
  startsAt: '2026-03-29T02:30:00.000Z',
  extras: { deep: [1, null, { text: ' padded ' }] },
  vendor: { server: 'v.example', port: 0, legacy: { on: true } },
  skins: [{ slot: 0, skin: 'porto', legacy: 1 }],
  unknownToTheConsole: { a: 1 },
  version: 4,
};

let calls;
let rows;

beforeEach(() => {
  rows = [STORED, { id: 8, code: 'B', name: 'Beta', kind: 'regular', version: 1 }];
  calls = serve('/widgets', rows);
  serve('/tables', [{ id: 1, tableId: 101, name: 'Riga' }]);
  serve('/operators');
  serve('/game-types');
  serve('/currencies');
});

async function editing(options) {
  const view = renderEntity('widgets', options);
  return { ...view, form: await openEdit(view.user, 'Alpha') };
}

async function sent(form) {
  await form.save();
  await saved();
  return calls.writes.at(-1).body;
}

describe('editing', () => {
  it('sends every other value back identical, unknown keys too', async () => {
    const { form } = await editing();
    expect(form.field('Code')).toBeDisabled();
    expect(form.field('Rate')).toHaveValue('0.00000001');
    await form.fill({ Name: 'Renamed' });
    expect(await sent(form)).toEqual({ ...STORED, name: 'Renamed' });
    expect(calls.writes[0].call).toBe('PUT /api/v1/widgets/A');
    expect(calls.writes[0].headers.get('if-match')).toBe('"4"');
  });

  it("shows an amount's currency beside it", async () => {
    rows[0] = { ...STORED, stake: 2, currency: 'EUR' };
    const { form } = await editing();
    expect(form.field('Stake').parentElement).toHaveTextContent('EUR');
  });

  it('reloads the list with its filter, sort and page size', async () => {
    const path = `/?perPage=10&sort=name&order=DESC&filter=${encodeURIComponent('{"name":"a"}')}`;
    const { form } = await editing({ path });
    await form.fill({ Name: 'Gamma' });
    rows[0] = { ...STORED, name: 'Gamma' };
    await sent(form);
    await screen.findByText('Gamma');
    const query = { name: 'a', orderBy: 'name', direction: 'DESC', limit: '10' };
    expect(calls.lists.at(-1)).toMatchObject(query);
  });

  it("spares an existing back end's values that our rules refuse, until they are touched", async () => {
    const old = { price: -1, count: 1.5, vendor: { server: 'v', port: 'none' } };
    rows[0] = { ...STORED, ...old };
    const { form } = await editing({ user: { capabilities: [] } });
    await form.fill({ Name: 'Renamed', Price: '-2' });
    await form.save();
    await waitFor(() => expect(form.field('Price')).toBeInvalid());
    expect(form.field('Count')).toBeValid();
    await form.fill({ Price: '-1' });
    expect(await sent(form)).toEqual({ ...STORED, ...old, name: 'Renamed' });
  });

  it.each([
    ['with the bundled server', { count: 0 }, {}, 'Count'],
    ['where a save would drop the value', { gameTypes: ['x'] }, { capabilities: [] }, 'Game types'],
  ])('spares nothing %s', async (_, old, user, label) => {
    rows[0] = { ...STORED, ...old };
    const { form } = await editing({ user });
    await form.save();
    expect(await within(form.dialog).findByText(new RegExp(`^The ${label} field`))).toBeVisible();
    expect(calls.writes).toEqual([]);
  });

  it('sends no extra header to an existing back end', async () => {
    const { form } = await editing({ user: { capabilities: [] } });
    await sent(form);
    expect([...calls.writes[0].headers.keys()]).toEqual([
      'accept',
      'authorization',
      'content-type',
    ]);
  });

  it.each([
    ['an unknown key goes back with its digits', 'foreign', '"foreign":{"id":9007199254740993}'],
    ['the JSON editor refuses the save', 'extras', 'the number 9007199254740993 would lose digits'],
  ])('with a long number from an existing back end, %s', async (_, name, expected) => {
    const row = `{"id":7,"code":"A","name":"Alpha","kind":"regular","${name}":{"id":9007199254740993}}`;
    let body = '';
    server.use(
      http.get(api('/widgets'), () => HttpResponse.text(`[${row}]`)),
      http.put(api('/widgets/A'), async ({ request }) => {
        body = await request.text();
        return HttpResponse.json({});
      }),
    );
    const { form } = await editing();
    await form.save();
    await waitFor(() => expect(body || form.dialog.textContent).toContain(expected));
  });

  it('refuses a half-erased date, which would otherwise clear the stored one', async () => {
    const { form, user } = await editing();
    await user.click(await within(form.dialog).findByLabelText('Minutes'));
    await user.keyboard('{Backspace}');
    await form.save();
    expect(await screen.findByText(/The Starts at field must be a date and time/)).toBeVisible();
    expect(calls.writes).toEqual([]);
  });

  it('clears an erased field, and a blank number does not become 0', async () => {
    const { form } = await editing();
    await form.fill({ Note: '', Count: '' });
    await form.tab('Vendor');
    await form.fill({ Port: '' });
    expect(await sent(form)).toMatchObject({
      note: null,
      count: null,
      vendor: { server: 'v.example', port: null, legacy: { on: true } },
    });
  });

  it('asks before Escape, a click outside or navigation drops typing', async () => {
    const { form, user, router } = await editing();
    await form.fill({ Name: 'Typed' });
    for (const leave of [
      () => user.keyboard('{Escape}'),
      () => user.click(form.dialog.parentElement),
      () => act(() => router.navigate('/elsewhere')),
    ]) {
      await leave();
      const question = await screen.findByRole('dialog', { name: 'Discard your changes?' });
      await user.click(button('Cancel', question));
      await waitFor(() => expect(question).not.toBeInTheDocument());
      expect(form.field('Name')).toHaveValue('Typed');
    }
    await user.click(button('Close dialog'));
    await user.click(await screen.findByRole('button', { name: 'Discard' }));
    expect(form.dialog).not.toBeInTheDocument();
  });

  it('keeps the typing, and the version it started from, when the list reloads', async () => {
    const { form, queryClient } = await editing();
    await form.fill({ Name: 'Typed' });
    rows[0] = { ...STORED, name: 'Theirs', version: 5 };
    await act(() => queryClient.invalidateQueries());
    await screen.findByText('Theirs');
    expect(await sent(form)).toHaveProperty('name', 'Typed');
    expect(calls.writes[0].headers.get('if-match')).toBe('"4"');
  });

  it("shows only B's values after A was closed, however slow the link", async () => {
    const { user } = await editing();
    server.use(http.get(api('/*'), () => delay('infinite')));
    await user.keyboard('{Escape}');
    const form = await openEdit(user, 'Beta');
    expect(form.field('Name')).toHaveValue('Beta');
    expect(within(form.dialog).queryByDisplayValue(/Alpha|kept|hush|143/)).toBeNull();
  });

  it('draws only the field being typed in, also after a failed save', async () => {
    const drawn = vi.fn();
    const Spy = (props) => {
      drawn(props.field.path);
      return <FieldInput {...props} />;
    };
    const inputs = Object.fromEntries(catalog.get('widgets').fields.map(({ path }) => [path, Spy]));
    const { form, user } = await editing({ slots: { inputs } });
    await waitFor(() => expect(form.dialog.querySelector('.MuiSkeleton-root')).toBeNull());
    const typeName = async () => {
      await user.click(form.field('Name'));
      drawn.mockClear();
      await user.keyboard('abc');
      expect(new Set(drawn.mock.calls.flat())).toEqual(new Set(['name']));
    };
    await typeName();
    await form.fill({ Price: '1.234' });
    await form.save();
    await screen.findByText('The Price field must be a multiple of 0.01');
    await typeName();
  });
});
