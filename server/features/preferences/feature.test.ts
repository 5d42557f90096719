import { describe, expect, it, vi } from 'vitest';
import { Role } from '../../../core/access';
import { auditedTransaction } from '../../engine/audit/chain';
import { withRights, withToken } from '../../testing/access';
import { ok, refusal } from '../../testing/client';
import { startGrants } from '../grants/testing/startGrants';

const { server, admin, operatorId, lastAudit } = await startGrants();
const { database, news } = server.context;

const put = (client, name, value, was?) => client.put('/preferences', { name, value, was });
const kept = async (client) =>
  Object.fromEntries((await ok(client.get('/preferences'))).items.map((p) => [p.name, p.value]));
const named = (name, search = 'sort=id') => ({ name, search });

describe('preferences', () => {
  it('keep what two machines change side by side, for their user alone', async () => {
    const user = await server.as(Role.User);
    const was = [named('Old'), named('Kept')];
    await ok(put(user, '/limits filters', was));
    await Promise.all([
      ok(put(user, '/limits filters', [...was, named('One')], was)),
      ok(put(user, '/limits filters', [named('KEPT', 'page=2')], was)),
      ok(put(user, '/limits columns', { id: false })),
      ok(put(user, '/limits columns', { name: true })),
      ok(put(user, 'favourites', [])),
      ok(put(user, 'word', 'a\0')),
    ]);
    expect(await kept(user)).toEqual({
      '/limits filters': [named('KEPT', 'page=2'), named('One')],
      '/limits columns': { id: false, name: true },
      favourites: [],
      word: 'a\0',
    });
    await ok(put(user, '/limits columns', undefined, { id: false }));
    expect(await kept(user)).not.toHaveProperty(['/limits columns']);
    expect(await kept(admin)).toEqual({});
  });

  it('are saved while the audit is locked, leave no entry or hint, and heed a dry run', async () => {
    const user = await server.as(Role.User);
    const [last, told] = [await lastAudit(), vi.spyOn(news, 'tell')];
    await auditedTransaction(database, () => ok(put(user, 'a', [1])));
    await ok(user.put('/preferences?dryRun=true', { name: 'a' }));
    expect((await user.put('/preferences?digest=stale', { name: 'a' })).status).toBe(412);
    expect(await kept(user)).toEqual({ a: [1] });
    expect(await lastAudit()).toEqual(last);
    expect(told.mock.calls.flat()).not.toContain('preferences');
    told.mockRestore();
  });

  it('refuse tokens, secrets, malformed filters and too much', async () => {
    const token = await withToken(server, admin, ['*:view', '*:edit']);
    for (const call of [
      token.get('/preferences'),
      put(token, 'a', 1),
      token.get('/shared-filters'),
    ])
      expect((await call).status).toBe(403);
    const user = await server.as(Role.User);
    for (const [list, filter, cause] of [
      ['/operators', named('A', 'filter=%7B%22secret%22%3A%22x%22%7D'), 'secret filter'],
      ['/dealers', named('A', 'filter={"password":"x"}'), 'secret filter'],
      ['/wazdan-freespins', named('A', 'secret=x'), 'secret filter'],
      ['/limits', named('n'.repeat(61)), 'needs a name'],
      ['/limits', { name: 'A' }, 'needs a name'],
    ] as const)
      expect(await put(user, `${list} filters`, [filter])).toMatchObject(refusal(400, cause));
    expect((await put(user, 'a\0', 1)).status).toBe(400);
    await ok(put(user, 'large', ['x'.repeat(200_000)]));
    expect(await put(user, 'more', ['x'.repeat(60_000)])).toMatchObject(refusal(409, '250 kB'));
    const rows = Array.from({ length: 499 }, (_, at) => ({
      userId: user.user.id,
      name: `${at}`,
      value: '1',
    }));
    await database.activity.insertInto('preferences').values(rows).execute();
    expect(await put(user, 'more', [1])).toMatchObject(refusal(409, '500 choices'));
    await ok(put(user, 'large', [1]));
  });
});

describe('a shared filter', () => {
  const list = '/chat-history';
  const share = (client, role, more = {}) =>
    client.post('/shared-filters', { list, ...named('Nights'), role, ...more });
  const seenBy = (client) => ok(client.get(`/shared-filters?list=${list}`));
  const namesSeenBy = async (client) => (await seenBy(client)).items.map(({ name }) => name);

  it('reaches the members of a role, is audited, and is ended by its owner or an Admin', async () => {
    const owner = await withRights(server, [`${list}:view`]);
    const role = `role:${owner.role.id}`;
    const member = await server.as(Role.User, { roles: [owner.role.id] });
    const other = await withRights(server, [`${list}:view`]);
    expect((await seenBy(owner)).roles).toEqual([{ role, roleName: owner.role.name }]);
    for (const refused of [`role:${other.role.id}`, 'role:9999', 'type:1'])
      expect(await share(owner, refused)).toMatchObject(refusal(400, 'cannot share'));
    expect((await share(owner, role, { list: '/limits' })).status).toBe(400);
    expect(await share(owner, role, { search: 'secret=x' })).toMatchObject(refusal(400, 'secret'));

    const { id } = await ok(share(owner, role));
    expect(await lastAudit()).toMatchObject({ action: 'share', resource: 'shared-filters' });
    expect(await ok(share(owner, role, { search: 'page=2' }))).toEqual({ id });
    await ok(admin.put(`/users/${owner.user.id}`, { username: 'renamed' }));
    expect((await seenBy(member)).items).toMatchObject([
      { id, search: 'page=2', owner: 'renamed', isOwn: false },
    ]);
    expect(await namesSeenBy(other)).toEqual([]);
    expect((await other.delete(`/shared-filters/${id}`)).status).toBe(404);
    expect((await member.delete(`/shared-filters/${id}`)).status).toBe(403);
    await ok(admin.delete(`/shared-filters/${id}`));
    expect(await lastAudit()).toMatchObject({ action: 'unshare' });
    expect(await namesSeenBy(member)).toEqual([]);
  });

  it('goes with its role, and with its owner, as do their preferences', async () => {
    const role = await ok(admin.post('/roles', { name: 'Brief', rights: [`${list}:view`] }));
    const desk = await server.as(Role.AdminChatManager);
    await ok(share(admin, `role:${role.id}`));
    await ok(share(desk, `type:${Role.AdminChatManager}`));
    await ok(put(desk, 'favourites', [list]));
    await ok(admin.delete(`/roles/${role.id}`));
    await ok(admin.delete(`/users/${desk.user.id}`));
    expect(await server.rows('shared_filters')).toEqual([]);
    const owners = async () => (await server.rows('preferences')).map(({ userId }) => userId);
    await expect.poll(owners).not.toContain(desk.user.id);
  });

  it("never passes from one partner to another, while an Admin's reaches both", async () => {
    const partner = (id) => server.as(Role.Partner, { partners: [id] });
    const [one, colleague, rival] = [await partner(1), await partner(1), await partner(operatorId)];
    await ok(share(one, `type:${Role.Partner}`));
    await ok(share(admin, `type:${Role.Partner}`, { name: 'For all' }));
    expect(await namesSeenBy(colleague)).toEqual(['Nights', 'For all']);
    expect(await namesSeenBy(rival)).toEqual(['For all']);
  });
});

it('narrows requests, alarms, flags and grants to a period of whole days', async () => {
  await admin.post('/partners?propose=true', { displayName: 'Asked' });
  const day = (ahead) => new Date(Date.now() + ahead * 86_400_000).toISOString().slice(0, 10);
  const count = async (query) => (await ok(admin.get(`/change-requests?${query}`))).items.length;
  expect(await count(`startDate=${day(-1)}&endDate=${day(0)}`)).toBe(1);
  expect([await count(`startDate=${day(2)}`), await count(`endDate=${day(-2)}`)]).toEqual([0, 0]);
  for (const path of ['/alarms?', '/chat-flags?', '/grants?kind=wazdan&']) {
    expect((await ok(admin.get(`${path}startDate=${day(2)}&endDate=${day(3)}`))).items).toEqual([]);
    expect((await admin.get(`${path}endDate=2026-02-30`)).status).toBe(400);
  }
});
