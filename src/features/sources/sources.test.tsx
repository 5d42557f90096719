import { screen, waitFor } from '@testing-library/react';
import { beforeEach, expect, it } from 'vitest';
import { openEdit, renderEntity, saved, serve } from '../../crud/testing/entityScreen';
import slots from './slots';

const ACTIVE_MOD = {
  timeBeforeCloseOnWait: 1000000,
  maxStateWait: 1000000,
  croupierInterface: 'roulette-studio',
  isv2Studio: true,
  isv2IgnoreNext5Mode: true,
};

const source = { order: 0, timeout: 5, ip: '192.0.2.1', port: 80, proxy: 0, gameType: 1 };
let calls;

beforeEach(() => {
  calls = serve('/sources', [
    { ...source, id: 1, name: 'Plain', player: { playerType: 1, own: 'kept' } },
    { ...source, id: 2, name: 'Cards', gameType: 4, ip: null, port: 0, proxy: 3, proxyPort: 9000 },
    { ...source, id: 3, name: 'Modded', player: { maxDiff: 2, ...ACTIVE_MOD } },
  ]);
  serve('/game-types', [
    { id: 1, name: 'Roulette' },
    { id: 4, name: 'Baccarat' },
  ]);
  serve('/proxies');
  serve('/tables');
});

it("saves an existing back end's proxy port of 0, but not once a proxy needs it", async () => {
  const old = serve('/sources', [{ ...source, id: 1, name: 'Old', proxyPort: 0 }]);
  serve('/proxies', [{ id: 1, proxyId: 3, source: 'wss://a' }]);
  const { user } = renderEntity('sources', { slots, user: { capabilities: [] } });
  const form = await openEdit(user, 'Old');
  await form.choose('Proxy', /^3/);
  await form.save();
  await screen.findByText('The Proxy port field is required when Proxy is set');
  await user.clear(form.field('Proxy'));
  await form.save();
  await saved();
  expect(old.writes).toMatchObject([{ body: { proxy: 0, proxyPort: 0 } }]);
});

it('groups sources by game type, with their addresses', async () => {
  renderEntity('sources', { slots });
  await waitFor(() =>
    expect(
      screen
        .getAllByRole('row')
        .slice(1)
        .map((row) => row.textContent),
    ).toEqual([
      'Roulette',
      '1Plain0192.0.2.1:80—Roulette',
      '3Modded0192.0.2.1:80—Roulette',
      'Baccarat',
      '2Cards0—ID 3, port 9000Baccarat',
    ]),
  );
});

it.each([
  ['Plain', false, { playerType: 1, own: 'kept', ...ACTIVE_MOD }],
  ['Modded', true, { maxDiff: 2 }],
])('switches Active Mod of %s in the player JSON', async (name, ticked, player) => {
  const { user } = renderEntity('sources', { slots });
  const form = await openEdit(user, name);
  const box = await screen.findByLabelText('Active Mod for Roulette');
  expect(box.checked).toBe(ticked);
  expect(form.field('Game Type')).toBeDisabled();
  await user.click(box);
  await form.save();
  await saved();
  expect(calls.writes[0].body.player).toEqual(player);
  expect(calls.writes[0].body).not.toHaveProperty('activeMod');
});

it('leaves the player as it was after Active Mod is switched there and back', async () => {
  const player = { playerType: 1, croupierInterface: 'roulette-vip', maxStateWait: 5 };
  const own = serve('/sources', [{ ...source, id: 1, name: 'Vip', player }]);
  const { user } = renderEntity('sources', { slots });
  const form = await openEdit(user, 'Vip');
  await user.click(await screen.findByLabelText('Active Mod for Roulette'));
  expect(await screen.findByDisplayValue('roulette-studio')).toBeVisible();
  await user.click(form.field('Active Mod for Roulette'));
  await form.save();
  await saved();
  expect(own.writes[0].body.player).toEqual(player);
});

it('wants a proxy without an IP, and a port with one', async () => {
  const form = await openEdit(renderEntity('sources', { slots }).user, 'Plain');
  await form.fill({ IP: '', Port: '' });
  await form.save();
  expect(await screen.findByText('The Proxy field is required when no IP is set')).toBeVisible();

  await form.fill({ IP: '192.0.2.9' });
  expect(await screen.findByText('The Port field is required when IP is set')).toBeVisible();
  expect(screen.queryByText('The Proxy field is required when no IP is set')).toBeNull();
});

it('sends 0 for a blank port', async () => {
  const form = await openEdit(renderEntity('sources', { slots }).user, 'Cards');
  expect(form.field('Port')).toHaveValue('');
  await form.save();
  await saved();
  expect(calls.writes[0].body).toMatchObject({ port: 0, proxy: 3, proxyPort: 9000 });
});
