import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { ERASED } from '../../../domain/players/wire';
import { COMMAND_LINE } from '../../context';
import { appendAudit, lockAudit } from '../../engine/audit/chain';
import { ACCOUNTS, entryAt, ERASURE, examine, verifyChain } from '../../engine/audit/verify';
import { tamperingWith } from '../../testing/audit';
import { ok, refusal } from '../../testing/client';
import { requestsOn, stored } from '../change-requests/testing/requests';
import { flagNewMessages } from '../chat-flags/following';
import { startGrants } from '../grants/testing/startGrants';
import { backupText } from './testing/backupText';
import { playersOf, saveFilters } from './testing/players';

const live = await startGrants({ PITBOSS_PERSONAL_KEYS: 'taxNumber,-gender' });
const { server, admin, operatorId, anIssue } = live;
const { database, secretKey } = server.context;
const requests = requestsOn(server);

const { ago, why, keyed, said, logged, say, log, pathOf, erase, chatOf, logsOf } = playersOf(
  live,
  operatorId,
);
const tampered = tamperingWith(server.context);
const headNow = async () => String((await server.rows('sys_audit_head'))[0].hash);

describe('an erasure', async () => {
  const WORDS = [
    'Zebulon',
    'Quux',
    'Xanadu',
    'marmalade',
    'kill myself xyzzy',
    'plugh',
    'thud',
    'z@mail.example',
    '192.0.2.77',
    'TAX-1',
  ];
  const own = said('z/1', 'Zebulon Quux', 'I love marmalade');
  await say(
    own,
    said('z/1', 'Zebulon Quux', 'I want to kill myself xyzzy', { tableId: 2 }),
    said('z/1', 'Other', 'Still here', { operatorId: 1 }),
    said('n', 'Neighbour', 'Good luck, zebulon!'),
  );
  await flagNewMessages(server.context);
  const [flag] = (await ok(admin.get('/chat-flags'))).items;
  await ok(
    admin.post(
      `/chat-flags/${flag.id}/close`,
      { outcome: 'noted', note: 'Told of plugh' },
      keyed(),
    ),
  );
  const greeting = { message: '@Zebulon Quux hello', tableIds: [1], type: 2 };
  await ok(admin.post('/admin-chat', greeting, keyed()));
  const block = { playerId: 'z/1', partnerId: operatorId, chatBlock: 1 };
  await ok(admin.post('/chat-history/block-user', block, why('Said thud', keyed())));
  const again = { ...block, reason: 'Said thud twice' };
  await ok(admin.post('/chat-history/block-user', again, keyed()));
  await ok(admin.post('/handover-notes', { text: 'Call Zebulon Quux back' }, keyed()));
  const othersFilters = await saveFilters(admin);
  const person = { userId: 'z/1', firstname: 'Zebulon', lastname: 'Quux', city: 'Xanadu' };
  await ok(
    admin.post(
      '/softswiss/freespins/import',
      [anIssue(), anIssue(person)],
      why('For Quux', keyed()),
    ),
  );
  await stored(
    admin.post(
      '/softswiss/freespins/add?propose=true',
      anIssue({ ...person, betLevel: 2 }),
      why('Sorry, Quux'),
    ),
  );
  const body = '{"user":{"email":"z@mail.example"},"amount":1.10,"tax_number":"TAX-1"}';
  const details = {
    url: 'https://w.example/?n=Zebulon%20Quux',
    body,
    ip: '192.0.2.77',
    gender: 'x',
    amount: 5,
  };
  await log(
    logged('z/1', details, { userKey: 'k1' }),
    logged(undefined, { hello: 'Dear Quux' }, { userKey: 'k1' }),
    logged('n', { ip: '192.0.2.1' }),
  );
  await ok(admin.post(`${pathOf('z/1')}/hold`, {}, why('Dispute about plugh', keyed())));

  it('is refused on hold, without a reason or the right, and for a stranger', async () => {
    expect(await erase('z/1')).toMatchObject(refusal(409, 'on hold, by admin'));
    expect(await admin.post(`${pathOf('z/1')}/hold`, { reason: 'Again' })).toMatchObject(
      refusal(409, 'already'),
    );
    expect((await ok(admin.get('/player-holds'))).items).toMatchObject([
      { playerId: 'z/1', reason: 'Dispute about plugh' },
    ]);
    await ok(admin.delete(`${pathOf('z/1')}/hold`));
    expect(await admin.post(`${pathOf('z/1')}/erase`)).toMatchObject(
      refusal(400, 'needs a reason'),
    );
    for (const id of ['Z/1', 'a\0'])
      expect(await erase(id)).toMatchObject(refusal(404, 'Nothing is stored'));
    const partner = await server.as(Role.Partner, { partners: [operatorId] });
    expect((await erase('z/1', '', partner)).status).toBe(403);
    const asUser = (scope) => ({ ...COMMAND_LINE, actor: { ...COMMAND_LINE.actor, scope } });
    const submit = (scope) =>
      server.context.submit(asUser(scope), ERASURE, {
        operatorId: `${operatorId}`,
        playerId: 'z/1',
      });
    await expect(submit({ operator: [1] })).rejects.toThrow('Nothing is stored');
    await expect(submit({ table: [1, 2] })).rejects.toThrow('all tables');
  });

  it('leaves nothing in a backup, does what its preview said, and keeps the audit whole', async () => {
    const [before, head] = [await backupText(server.data, secretKey), await headNow()];
    for (const word of WORDS) expect(before(word), word).not.toEqual([]);
    const { counts, digest } = await ok(erase('z/1', '?dryRun=true'));
    expect(counts).toEqual({
      messages: 2,
      mentions: 2,
      logs: 2,
      grants: 1,
      flags: 1,
      notes: 5,
      requests: 1,
      auditEntries: 9,
    });
    expect(await ok(erase('z/1', `?digest=${digest}`))).toMatchObject({ counts, isFinished: true });
    expect((await erase('z/1', `?digest=${digest}`)).status).toBe(412);

    expect((await ok(admin.get('/preferences'))).items[0].value).toEqual(othersFilters);
    const after = await backupText(server.data, secretKey);
    expect(WORDS.flatMap((word) => after(word).map((table) => `${word} in ${table}`))).toEqual([]);
    expect(await verifyChain(database.reader, secretKey, head)).toEqual({
      entries: expect.any(Number),
      head: await headNow(),
    });
    expect(
      (await server.rows('sys_audit_entries')).find(({ operation }) => operation === ERASURE),
    ).toMatchObject({
      action: 'erase',
      reason: `Asked for by ${ERASED}`,
    });
    expect((await ok(admin.get('/player-erasures'))).items).toMatchObject([
      { playerId: 'z/1', erasedBy: 'admin' },
    ]);
  });

  it('keeps ids, amounts and everyone else', async () => {
    expect(await chatOf({ message: 'marmalade' })).toEqual([]);
    expect(
      (await chatOf({ tableIds: 1 }))
        .map(({ playerName, message }) => `${playerName}: ${message}`)
        .sort(),
    ).toEqual(
      [
        `${ERASED}: ${ERASED}`,
        `Neighbour: Good luck, ${ERASED}!`,
        'Other: Still here',
        `admin: @${ERASED} hello`,
      ].sort(),
    );
    expect((await logsOf({ uid: 'z/1' }))[0].details).toEqual({
      url: 'https://w.example/?n=[erased]',
      body: '{"user":{"email":"[erased]"},"amount":1.10,"tax_number":"[erased]"}',
      ip: ERASED,
      gender: 'x',
      amount: 5,
    });
    expect((await logsOf({ uid: 'n' }))[0].details).toEqual({ ip: '192.0.2.1' });
    expect(
      (await server.rows('grants')).map(({ terms }) => JSON.parse(terms as string)),
    ).toMatchObject([
      { firstname: 'Ana', city: 'Lima' },
      { playerId: 'z/1', count: 10, firstname: ERASED, city: ERASED },
    ]);
  });

  it('holds for what is posted again or late, but not for what the player does afterwards', async () => {
    await say(own, { ...own, id: 'late' }, said('z/1', 'Back', 'Hello again', { at: ago(-1) }));
    await log(logged('z/1', { firstName: 'Zebulon', note: 'Hi Zebulon' }, { roundId: 'r2' }));
    const texts = (await chatOf({ playerId: 'z/1', partners: operatorId })).map(
      ({ message }) => message,
    );
    expect(texts).toEqual(['Hello again', ERASED, ERASED, ERASED]);
    expect((await logsOf({ uid: 'z/1', roundId: 'r2' }))[0].details).toEqual({
      firstName: ERASED,
      note: `Hi ${ERASED}`,
    });
  });

  it('covers no other alteration, not even with an entry forged for it', async () => {
    const item = (await server.rows('sys_audit_items')).find(
      ({ resource }) => resource === 'softswiss-grants',
    );
    const id = Number(item.entryId);
    const replacing = (from, to) =>
      `update sys_audit_items set after = replace(after, '${from}', '${to}') where "entryId" = ${id}`;
    const altered = { fault: expect.stringContaining(`Entry ${id} was altered`) };
    for (const statement of [
      replacing('"count":10', '"count":99'),
      replacing(ERASED, 'Someone'),
      replacing('"Ana"', `"${ERASED}"`),
      `update sys_audit_entries set reason = 'Other' where id = ${id}`,
      `delete from sys_audit_items where resource = '${ACCOUNTS}' and key = '${id}'`,
    ])
      expect(await tampered(statement), statement).toEqual(altered);

    const forging = (statement) => async (db) => {
      await lockAudit(db);
      await sql.raw(statement).execute(db);
      const previousHash = (await entryAt(db, id - 1)).hash;
      const after = (
        await examine(db, secretKey, await entryAt(db, id), { previousHash })
      ).account();
      const items = [{ resource: ACCOUNTS, key: `${id}`, before: null, after }];
      await appendAudit(db, { ...COMMAND_LINE, action: 'erase', operation: ERASURE, items });
    };
    expect(await tampered(forging(replacing('"count":10', '"count":99')))).toEqual(altered);
    expect(
      await tampered(forging(`update sys_audit_entries set "reasonSeal" = null where id = ${id}`)),
    ).toEqual(altered);
  });

  it('can wait for an approval, and accounts again for an entry that two players share', async () => {
    const colleague = await server.as(Role.Admin);
    await requests.rule('/players');
    expect((await erase('n')).status).toBe(428);
    const [{ playerId }, head] = [(await server.rows('grants'))[0], await headNow()];
    const asked = admin.post(
      `${pathOf(playerId as string)}/erase?propose=true`,
      undefined,
      why('Ana Sol asked'),
    );
    const request = await stored(asked);
    await ok(requests.step(colleague, request, 'approve'));
    await expect
      .poll(async () => (await ok(admin.get('/player-erasures'))).items[0])
      .toMatchObject({ playerId, isFinished: true });
    expect((await backupText(server.data, secretKey))('Ana Sol')).toEqual([]);
    expect(await verifyChain(database.reader, secretKey, head)).toHaveProperty('head');
  });
});
