import type { Kysely } from 'kysely';
import { DAY_MS } from '../../../core/time';
import type { Key } from '../../../core/values';
import type { Handover, HandoverNote } from '../../../domain/handover';
import type { Actor, Work } from '../../context';
import type { Db } from '../../db/database';
import { INTEGER, JSON_TEXT, TEXT, type RowOf, type TableSpec } from '../../db/tableSpec';
import { sha256 } from '../../digest';
import { seesAllOf } from '../../scope';

// Handover notes are only ever added. People with the same tables and operators share a board.

const COLUMNS = {
  id: INTEGER,
  /** A hash of `scope`, which can be too long for an index. */
  board: TEXT,
  scope: JSON_TEXT,
  text: TEXT,
  author: TEXT,
  writtenAt: TEXT,
};

export const NOTES_TABLE: TableSpec = {
  name: 'handover_notes',
  columns: COLUMNS,
  primaryKey: ['id'],
  indexes: [['board', 'id']],
};

type Row = RowOf<typeof COLUMNS>;

export const withNotes = (db: Db) => db as unknown as Kysely<{ handover_notes: Row }>;
export const notesIn = (db: Db) => withNotes(db).selectFrom('handover_notes');

export function boardOf({ scope: { table, operator } }: Actor) {
  const inOrder = (keys?: Key[]) => keys && [...new Set(keys.map(Number))].sort((a, b) => a - b);
  const scope = JSON.stringify({ table: inOrder(table), operator: inOrder(operator) });
  return { scope, board: sha256(scope) };
}

const scopeOf = (row: Row) => JSON.parse(row.scope) as { table?: number[]; operator?: number[] };

export function presentNote(row: Row): HandoverNote {
  const [{ id, text, author, writtenAt }, { table, operator }] = [row, scopeOf(row)];
  return { id, text, author, writtenAt, tableIds: table ?? null, operatorIds: operator ?? null };
}

/** The latest note of each board that the actor may read, newest first. */
async function latestNotes({ db, actor }: Work) {
  const latest = notesIn(db)
    .select((eb) => eb.fn.max('id').as('id'))
    .groupBy('board');
  const rows = notesIn(db).selectAll().where('id', 'in', latest).orderBy('id', 'desc');
  const { board } = boardOf(actor);
  return (await rows.execute()).filter(
    (row) => row.board === board || seesAllOf(actor, scopeOf(row)),
  );
}

export const visibleBoards = async (work: Work) => [
  '',
  ...(await latestNotes(work)).map(({ board }) => board),
];

const OTHERS_SHOWN_MS = DAY_MS;

export async function currentNotes(work: Work): Promise<Omit<Handover, 'open'>> {
  const [rows, { board }] = [await latestNotes(work), boardOf(work.actor)];
  const own = rows.find((row) => row.board === board);
  const isRecent = ({ writtenAt }: Row) => Date.now() - Date.parse(writtenAt) < OTHERS_SHOWN_MS;
  return {
    note: own ? presentNote(own) : null,
    others: rows.filter((row) => row !== own && isRecent(row)).map(presentNote),
  };
}
