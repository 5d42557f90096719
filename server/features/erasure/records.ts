import { sql, type Expression, type SqlBool } from 'kysely';
import { pick } from '../../../core/values';
import type { Eraser } from '../../../domain/players/eraser';
import { blankJson } from '../../../domain/players/blanking';
import { ERASED } from '../../../domain/players/wire';
import type { Work } from '../../context';
import { untyped } from '../../db/database';
import { giveWay } from '../../pace';
import type { SecretKey } from '../../secretKey';
import { pagesById } from '../../store/pages';

// Every place besides chat, logs, saved filters, requests and the audit where something of a player can lie.

type Turn = (text: string) => string;

export interface Place {
  table: string;
  /** Without it, every row is looked at. */
  where?: Expression<SqlBool>;
  columns: Record<string, Turn>;
}

/** The same text unless something in it changes. */
export const inJson =
  (turn: (value: unknown) => unknown): Turn =>
  (text) => {
    const value: unknown = JSON.parse(text);
    const next = turn(value);
    return next === value ? text : JSON.stringify(next);
  };

export const inEncrypted =
  (key: SecretKey, turn: Turn): Turn =>
  (stored) => {
    // A rotation leaves the commands' own file as it is.
    const text = key.opens(stored) ? key.decrypt(stored) : undefined;
    const next = text && turn(text);
    return !next || next === text ? stored : key.encrypt(next);
  };

/** Blanks the names in what a JSON text says to people, and nothing else. */
export const namesInJson =
  ({ inText }: Eraser): Turn =>
  (json) =>
    blankJson(json, {
      mark: ERASED,
      takes: () => false,
      within: (text, key) => (/^(?:message|text|reason|error)$/.test(key) ? inText(text) : text),
    });

/** Gives how many rows change. */
export async function blankPlace(
  { db }: Pick<Work, 'db'>,
  { table, where, columns }: Place,
  writes: boolean,
) {
  const names = Object.keys(columns);
  const rows = untyped(db)
    .selectFrom(table)
    .select(['id', ...names])
    .where(where ?? sql.lit(true));
  let count = 0;
  for await (const page of pagesById(rows)) {
    for (const row of page) {
      await giveWay();
      const next = { ...row };
      for (const [name, turn] of Object.entries(columns))
        if (typeof row[name] === 'string') next[name] = turn(row[name]);
      const changed = names.filter((name) => next[name] !== row[name]);
      if (changed[0]) count++;
      if (changed[0] && writes)
        await untyped(db)
          .updateTable(table)
          .set(pick(next, changed))
          .where('id', '=', row.id)
          .execute();
    }
  }
  return count;
}

export function placesOf(eraser: Eraser): Record<'grants' | 'flags' | 'notes', Place[]> {
  const { operatorId, playerId, drop, inText, tellsOf } = eraser;
  const own = (operator = 'operatorId') =>
    sql<boolean>`"playerId" = ${playerId} and ${sql.id(operator)} = ${operatorId}`;
  const told: Turn = (text) => (tellsOf(text) ? inText(text) : text);
  const names = namesInJson(eraser);
  const terms = inJson((value) => eraser.inRecord(value, true));
  return {
    grants: [
      {
        table: 'grants',
        where: own(),
        columns: { terms, reason: inText, reasonFault: names, cancelFault: names },
      },
    ],
    flags: [{ table: 'chat_flags', where: own(), columns: { phrase: drop, note: drop } }],
    notes: [
      { table: 'chat_blocks', where: own('partnerId'), columns: { reason: drop } },
      { table: 'handover_notes', columns: { text: told } },
      { table: 'alarms', where: sql`note is not null`, columns: { note: told } },
    ],
  };
}

/** What is kept for a day, for repeats of a call. Blanking too much there does no harm. */
export function keptCalls(eraser: Eraser, key: SecretKey): Place[] {
  const names = namesInJson(eraser);
  const answer = inEncrypted(key, (json) => names(inJson(eraser.inRecord)(json)));
  return [
    { table: 'sys_idempotency', columns: { answer } },
    {
      table: 'sys_outbox',
      where: sql`aside = 1 and state = 'audited'`,
      columns: { payload: names, sender: names, outcome: names, command: names },
    },
  ];
}
