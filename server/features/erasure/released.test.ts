import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { storedCopyOf } from '../../backup/testing/dataSet';
import { COMMAND_LINE } from '../../context';
import { ERASURE } from '../../engine/audit/verify';
import { verifyAudit } from '../../maintenance';
import { tamperingWith } from '../../testing/audit';
import { open, RELEASED, settingsOf } from '../../testing/storedData';
import { backupText } from './testing/backupText';

it("erases from the release's data, whose kept head still verifies", async () => {
  const data = await storedCopyOf(RELEASED);
  const { context } = await open(data);
  const { database, secretKey } = context;
  const entries = database.reader.selectFrom('sys_audit_entries').selectAll().orderBy('id', 'desc');
  const { hash: head } = await entries.where('format', 'is', null).executeTakeFirstOrThrow();
  const words = ['Mateo', 'Ríos'];
  const before = await backupText(data, secretKey);
  expect(before('Mateo')).toEqual(
    expect.arrayContaining(['chat_history', 'grants', 'sys_audit_items']),
  );

  for (const operatorId of ['5', '6'])
    await context.submit(
      COMMAND_LINE,
      ERASURE,
      { operatorId, playerId: '500146' },
      { reason: 'Asked' },
    );
  expect(words.flatMap(await backupText(data, secretKey))).toEqual([]);
  expect(await verifyAudit(head, settingsOf(data))).toMatch(
    /intact.*\n.*only its own entry vouches for them: 43\./,
  );

  for (const statement of [
    `update sys_audit_items set after = replace(after, '"count":15', '"count":16') where "entryId" = 43`,
    `update sys_audit_entries set actor = 'other' where id = 43`,
  ]) {
    expect(await tamperingWith(context)(statement, head)).toEqual({
      fault: expect.stringContaining('Entry 43 was altered'),
    });
  }

  if (data.DATABASE_URL) return;
  const index = sql.id('chat_history__search');
  await sql`insert into ${index} (${index}, rank) values ('integrity-check', 1)`.execute(
    database.activity,
  );
});
