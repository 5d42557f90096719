import { sql, type Kysely } from 'kysely';
import { canOpen } from '../../../core/access';
import {
  PLAYERS_PAGE,
  type Erasure,
  type Hold,
  type Player,
  type Privacy,
} from '../../../domain/players/wire';
import type { Actor, Context, Work } from '../../context';
import { BRIEF, type Db } from '../../db/database';
import { INTEGER, JSON_TEXT, orNull, TEXT, type RowOf, type TableSpec } from '../../db/tableSpec';

const PLAYER = { operatorId: INTEGER, playerId: TEXT };
const HOLDS = { ...PLAYER, reason: TEXT, heldBy: TEXT, heldAt: TEXT };
const ERASURES = {
  /** That of its audit entry. */
  id: INTEGER,
  ...PLAYER,
  erasedBy: TEXT,
  erasedAt: TEXT,
  /** What the player said or did up to this time is erased, also if it arrives later. */
  upTo: INTEGER,
  /** What the blanking of chat and logs must know, until that has ended. */
  todo: orNull(JSON_TEXT),
  isFinished: INTEGER,
};

export const TABLES: TableSpec[] = [
  { name: 'player_holds', columns: HOLDS, primaryKey: ['playerId', 'operatorId'] },
  {
    name: 'player_erasures',
    columns: ERASURES,
    primaryKey: ['id'],
    indexes: [['playerId'], ['upTo'], ['isFinished']],
  },
];

export type ErasureRow = RowOf<typeof ERASURES>;

export const tables = (db: Db) =>
  db as unknown as Kysely<{ player_holds: RowOf<typeof HOLDS>; player_erasures: ErasureRow }>;

export const holdsIn = (db: Db) => tables(db).selectFrom('player_holds');
export const erasuresIn = (db: Db) => tables(db).selectFrom('player_erasures');

type Named = Partial<Record<keyof Player, unknown>>;

export const keyOfPlayer = ({ operatorId, playerId }: Named) =>
  JSON.stringify([operatorId, playerId]);

export const holdOf = (db: Db, { operatorId, playerId }: Player) =>
  holdsIn(db)
    .selectAll()
    .where((eb) => eb.and({ operatorId, playerId }))
    .modifyEnd(BRIEF)
    .executeTakeFirst();

export async function heldPlayers({ database }: Context) {
  const all: Player[] = await holdsIn(database.reader).select(['operatorId', 'playerId']).execute();
  const keys = new Set(all.map(keyOfPlayer));
  return { all, has: (player: Named) => keys.has(keyOfPlayer(player)) };
}

/** For a table with `operatorId` and `playerId`. */
export const isNotHeld = (
  table: string,
) => sql<boolean>`not exists (select 1 from player_holds as held
  where held."playerId" = ${sql.id(table, 'playerId')} and held."operatorId" = ${sql.id(table, 'operatorId')})`;

/**
 * Says which of the things that arrive with these times an erasure covers. A batch asks while it holds
 * its table's counter, so that either it knows of the erasure, or the erasure finds what it stored.
 */
export async function erasedAmong({ database }: Context, times: number[]) {
  const oldest = times.reduce((least, time) => Math.min(least, time), Number.MAX_SAFE_INTEGER);
  const rows = await erasuresIn(database.reader)
    .select(['operatorId', 'playerId', 'upTo'])
    .where('upTo', '>=', oldest)
    .orderBy('upTo', (by) => by.asc().nullsFirst())
    .modifyEnd(BRIEF)
    .execute();
  const ends = new Map(rows.map((row) => [keyOfPlayer(row), row.upTo]));
  return (player: Named, at: number) =>
    ends.size > 0 && at <= (ends.get(keyOfPlayer(player)) ?? -Infinity);
}

/** A hold's reason is for staff, and an operator's own people learn only that there is one. */
export function presentHold(actor: Actor, { reason, heldBy, ...hold }: RowOf<typeof HOLDS>): Hold {
  return canOpen(actor, PLAYERS_PAGE) ? { ...hold, reason, heldBy } : hold;
}

export function presentErasure(row: ErasureRow): Erasure {
  const { id, operatorId, playerId, erasedBy, erasedAt, isFinished } = row;
  return { id, operatorId, playerId, erasedBy, erasedAt, isFinished: Boolean(isFinished) };
}

export async function privacyOf(
  { db, actor }: Work,
  { operatorId, playerId }: Player,
): Promise<Privacy> {
  const last = erasuresIn(db)
    .select('erasedAt')
    .where((eb) => eb.and({ operatorId, playerId }))
    .orderBy('id', 'desc')
    .modifyEnd(BRIEF);
  const [hold, erasure] = await Promise.all([
    holdOf(db, { operatorId, playerId }),
    last.executeTakeFirst(),
  ]);
  return { hold: hold ? presentHold(actor, hold) : null, erasedAt: erasure?.erasedAt ?? null };
}
