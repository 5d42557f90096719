import { expect, test } from 'vitest';
import { Role } from '../../../core/access';
import { withRights } from '../../testing/access';
import { ok } from '../../testing/client';
import { HELD, IN_AN_HOUR, requestsOn, stored } from '../change-requests/testing/requests';
import { rouletteTimes, startFloor } from '../limits/testing/floor';

const { server, admin, add, limits, clear } = await startFloor();
const { rule, step, revert } = requestsOn(server);
const colleague = await server.as(Role.Admin);
const FOR_NOW = `revertAt=${IN_AN_HOUR}`;
const maxima = async () => (await limits()).map(({ settings }) => settings.table.max);
const rows = (times) => ({
  limits: [{ tableId: 1, currency: 'EUR', type: 1, settings: rouletteTimes(times) }],
});

test('a second revert cannot bring back for good what was approved for a while', async () => {
  const { id } = await ok(add());
  await rule('/limits', { fromEUR: 15_000 });
  const edit = (times, query) =>
    admin.put(`/limits/${id}?${query}`, { settings: rouletteTimes(times) });
  await ok(step(colleague, await stored(edit(5, `propose=true&${FOR_NOW}`)), 'approve'));
  expect(await edit(1, FOR_NOW)).toMatchObject(HELD);
  const small = { partnerId: 2, tableId: 1, currency: 'EUR', settings: rouletteTimes(1) };
  expect((await stored(admin.post(`/limits?${FOR_NOW}`, small))).state).toBe('applied');
});

test('a revert raises no limit that has come to follow its template since', async () => {
  await clear();
  await rule('/limits', { fromEUR: 15_000 });
  const { id } = await ok(admin.post('/limits-templates', { name: 'High', ...rows(90) }));
  const request = await stored(admin.put(`/limits-templates/${id}?${FOR_NOW}`, rows(1)));
  await ok(admin.post('/limits', { partnerId: 2, templateId: id }));
  expect((await revert(request)).skipped).toMatchObject([
    { message: expect.stringContaining('from a maximum of') },
  ]);
  expect(await maxima()).toEqual([10_000]);
});

test('but it lowers one, and a rule that was made since does not keep a change from ending', async () => {
  await clear();
  const { id } = await ok(admin.post('/limits-templates', { name: 'Low', ...rows(1) }));
  await ok(admin.post('/limits', { partnerId: 1, templateId: id }));
  const request = await stored(admin.put(`/limits-templates/${id}?${FOR_NOW}`, rows(5)));
  await ok(admin.post('/limits', { partnerId: 2, templateId: id }));
  await rule('/limits');
  await rule('/limits-templates');
  expect([(await revert(request)).skipped, await maxima()]).toEqual([[], [10_000, 10_000]]);
});

test('a block for a day is not held, and is not shown to those of other tables', async () => {
  await rule('/admin-chat');
  const request = await stored(
    admin.post(`/chat-history/block-user?${FOR_NOW}`, { playerId: 'p', partnerId: 1 }),
  );
  const floor = await withRights(server, ['/chat-history:view'], { tables: [1] });
  expect((await floor.get(`/change-requests/${request.id}`)).status).toBe(404);
  await revert(request);
  expect(await server.rows('chat_blocks')).toEqual([]);
});
