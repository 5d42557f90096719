import { expect, it } from 'vitest';
import { verifyAudit } from '../../maintenance';
import { tamperingWith } from '../../testing/audit';
import { createAll } from '../../testing/changeSets';
import { ok } from '../../testing/client';
import { aProxy } from '../../testing/records';
import { startServer } from '../../testing/startServer';

const server = await startServer();
const { settings } = server.context;
await createAll(
  server,
  'proxies',
  Array.from({ length: 1001 }, () => aProxy()),
);
await ok(server.admin.post('/proxies', aProxy()));
const { sequence: last, hash: head } = (await server.rows('sys_audit_head'))[0] as {
  sequence: number;
  hash: string;
};

const tampered = tamperingWith(server.context);
const cutOff = `delete from sys_audit_entries where id = ${last}`;

it.each([
  [`update sys_audit_entries set actor = 'other' where id in (3, 4)`, 'Entry 3 was altered.'],
  [
    `update sys_audit_items set after = '{}' where position = 1000`,
    `Entry ${last - 1} was altered`,
  ],
  [`delete from sys_audit_items where "entryId" = 2`, 'Entry 2 was altered'],
  ['delete from sys_audit_entries where id = 2', 'Entry 2 was removed.'],
  [cutOff, `Entry ${last} was removed, with all after it.`],
])('catches: %s', async (statement, fault) => {
  expect(await tampered([statement])).toEqual({ fault: expect.stringContaining(fault) });
});

it('needs a kept hash to catch a cut whose traces were cleared', async () => {
  const cleared = [
    cutOff,
    `update sys_audit_head set sequence = ${last - 1}, hash = (select hash from sys_audit_entries where id = ${last - 1})`,
  ];
  expect(await tampered(cleared)).toMatchObject({ entries: last - 1 });
  expect(await tampered(cleared, head)).toEqual({
    fault: expect.stringContaining('cut off or rewritten'),
  });
});

it('prints the head, which a longer chain still holds', async () => {
  expect(await verifyAudit(undefined, settings)).toContain(`Head: ${head}`);
  await ok(server.admin.post('/proxies', aProxy()));
  expect(await verifyAudit(head, settings)).toContain(`intact: ${last + 1} entries`);
  const elsewhere = { ...settings, databaseUrl: undefined, dataDir: `${settings.dataDir}-none` };
  await expect(verifyAudit(undefined, elsewhere)).rejects.toThrow('There is no Pitboss data');
});
