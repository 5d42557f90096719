import { describe, expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { ok } from '../../testing/client';
import { letPass } from '../../testing/clock';
import { listen } from '../../testing/listen';
import { startLive } from '../../testing/startLive';
import { look, watch } from '../../testing/watch';
import { floorWatcher } from './watchers';

const { server, admin, game, atRoot } = await startLive();

function engineSays(tables, rounds = {}, names: object = { 1: 'Ilze' }) {
  game.answer = ({ path }) =>
    path.includes('statuses')
      ? { tables, rounds }
      : path.includes('names')
        ? { tables: names }
        : { ok: true };
}
const tiles = async (client = admin) => (await ok(client.get('/floor'))).items;
const inIso = () => new Date().toISOString();

describe('the floor', () => {
  it('is asked for once, however many read it', async () => {
    engineSays({ 1: 'betting', 2: 'closed' });
    const heard = await listen(server.url, admin.token);
    const reading = () => [
      ok(atRoot(admin.token, '/game-session/table-statuses/')),
      ok(atRoot(admin.token, '/croupier/admin-dealer-names/', {})),
      ok(admin.post('/admin-chat/get-dealer-tables', { tableId: 1 })),
      tiles(),
    ];
    await Promise.all(Array.from({ length: 10 }, reading).flat());
    expect(await reading()[2]).toEqual({ dealerName: 'Ilze' });
    expect(game.calls).toHaveLength(2);
    await heard.until('floor');
  });

  it('says for how long a table has been open, and in its round', async () => {
    letPass({});
    const [opened, heard] = [inIso(), await listen(server.url, admin.token)];
    engineSays({ 1: 'betting', 2: 'betting' }, { 2: 'r1' });
    await look(server);
    expect(await heard.until('floor')).toEqual([{ resource: 'floor', keys: ['2'] }]);
    engineSays({ 1: 'betting', 2: 'playing' }, { 2: 'r2' });
    await watch(server, 5);
    const begun = inIso();
    await watch(server, 5);
    expect(await tiles(await server.as(Role.GameProvider, { tables: [2] }))).toEqual([
      {
        id: 2,
        tableId: 2,
        name: 'Table 2',
        status: 'playing',
        since: opened,
        round: 'r2',
        roundSince: begun,
        croupier: null,
      },
    ]);
  });

  it('shows a confirmed command at once, until the game back end has been asked again', async () => {
    engineSays({ 1: 'betting', 2: 'betting' });
    await look(server);
    await ok(admin.put('/tables/1/closeHand'));
    expect((await tiles())[0].status).toBe('closed');
    await look(server);
    expect((await tiles())[0].status).toBe('betting');
  });

  it('is unknown, and not as it was, while the game back end is away', async () => {
    game.answer = [500, ''];
    await look(server);
    expect(await ok(admin.get('/floor'))).toMatchObject({
      items: [{ name: 'Table 1', status: null, croupier: null, since: null }, { status: null }],
      statusFailure: { message: expect.stringContaining('answered 500') },
    });
  });

  it('is asked for again soon after a command, and otherwise at its interval', async () => {
    letPass({});
    engineSays({ 1: 'betting', 2: 'betting' });
    const { job } = floorWatcher(server.context);
    const asked = () =>
      job.run().then(() => game.calls.filter(({ method }) => method === 'GET').length);
    await look(server);
    expect(await asked()).toBe(1);
    letPass({ seconds: 2 });
    expect([await asked(), await asked()]).toEqual([2, 2]);
    await ok(admin.post('/tables/logout-croupier/1'));
    await expect.poll(asked).toBe(3);
  });
});
