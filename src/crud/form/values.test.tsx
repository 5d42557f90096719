import { screen, waitFor } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { button, openCreate, openEdit, renderEntity, saved, serve } from '../testing/entityScreen';

vi.mock('../../../core/fields/nested/JsonInput', () => ({
  default: ({ label, value, error, onChange }) => (
    <>
      <textarea
        aria-label={label}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      {error}
    </>
  ),
}));

describe('a JSON value', () => {
  async function editing(name: string, value: unknown) {
    const calls = serve(`/${name}`, [{ id: 1, key: 'flag', type: 1, value }]);
    const form = await openEdit(renderEntity(name).user, 'flag');
    await waitFor(() => form.field('Value'));
    return { form, calls };
  }

  it('is refused with the cause for a key __proto__, and when it is erased', async () => {
    const { form, calls } = await editing('aggr-config', {});
    await form.fill({ Value: '{"a": [{"__proto__": 1}]}' });
    await form.save();
    await screen.findByText(/The Value cannot be saved: the key "__proto__"/);
    await form.fill({ Value: '' });
    await screen.findByText(/The Value field is required/);
    await form.fill({ Value: 'null' });
    await form.save();
    await saved();
    expect(calls.writes).toMatchObject([{ body: { value: null } }]);
  });

  it('shows null, and sends it as a value in multipart', async () => {
    const { form, calls } = await editing('config', null);
    expect(form.field('Value')).toHaveValue('null');
    await form.save();
    await saved();
    expect(calls.writes[0].body).toContain('name="value"\r\n\r\nnull\r\n');
  });
});

describe('a record that is like another', () => {
  const asked = () => screen.findByRole('dialog', { name: /already exists/ });

  it('is saved only after a warning', async () => {
    const calls = serve('/operators', [{ id: 1, name: 'Aurora' }]);
    serve('/partners');
    const { user } = renderEntity('operators');
    const form = await openCreate(user);
    await form.fill({ Name: ' AURORA' });
    await form.save();
    expect(await asked()).toHaveTextContent('(ID 1) has the same Name');
    await user.click(button('Cancel', await asked()));
    expect(calls.writes).toEqual([]);
    await form.save();
    await user.click(button('Save anyway', await asked()));
    await saved();
    expect(calls.writes).toHaveLength(1);
  });

  it('is found although a space was typed twice', async () => {
    serve('/operators', [{ id: 1, name: 'Casa Dorada' }]);
    serve('/partners');
    const form = await openCreate(renderEntity('operators').user);
    await form.fill({ Name: 'Casa  Dorada' });
    await form.save();
    expect(await asked()).toHaveTextContent('(ID 1) has the same Name');
  });

  const game = { providerId: 'wazdan', tableId: 1, hidden: false, opened: true };
  const GAMES = [
    { ...game, id: 1, name: 'First', gameId: '10' },
    { ...game, id: 2, name: 'Second', gameId: '10' },
    { ...game, id: 3, name: 'Third', gameId: '30' },
    { ...game, id: 4, name: 'Other', gameId: '40', providerId: 'mascot' },
  ];

  it('is found by all of its fields together', async () => {
    serve('/provider-games', GAMES);
    // The bundled server refuses such a game, so only an existing back end warns of it.
    const { user } = renderEntity('provider-games', { user: { capabilities: [] } });
    const form = await openEdit(user, 'Third');
    await form.fill({ 'Game ID': '10' });
    await form.save();
    expect(await asked()).toHaveTextContent('(ID 1, 2) has the same Provider, Game ID');
  });

  it.each([
    ['Second', { Name: 'Renamed' }],
    ['Third', { 'Game ID': '40' }],
  ])('is not warned of when %s gets %j', async (name, values) => {
    const calls = serve('/provider-games', GAMES);
    const form = await openEdit(renderEntity('provider-games').user, name);
    await form.fill(values);
    await form.save();
    await saved();
    expect(calls.writes).toHaveLength(1);
  });
});
