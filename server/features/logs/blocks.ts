import { hash } from 'node:crypto';
import { promisify } from 'node:util';
import { deflateRaw, inflateRawSync } from 'node:zlib';
import { pick, type Values } from '../../../core/values';
import type { Feature } from '../../context';
import { insertRows, untyped, type Db, type Schema } from '../../db/database';
import { takeOver } from '../../db/migrations';
import { searchIndexOf, type TableSpec } from '../../db/tableSpec';
import { forEachPaced, giveWay, inBatches } from '../../pace';
import { takeIds } from '../../store/activity';

// Log entries are many, alike, and seldom read. So those of a batch are compressed together, in
// blocks, and an index finds the blocks by short hashes of the entries' ids. A hash only narrows the
// search: the entry itself has the last word. What is hashed, and how, is part of the data format.

export interface LogEntry {
  id: string;
  timestamp: string;
  operatorId: number;
  uid: string | null;
  userKey: string | null;
  roundId: string | null;
  transactionId: string | null;
  message: string;
  details: unknown;
}

/** The order of an entry's values in its line. */
const FIELDS = [
  'id',
  'timestamp',
  'operatorId',
  'uid',
  'userKey',
  'roundId',
  'transactionId',
  'message',
  'details',
] as const;

export const SEARCHED = ['uid', 'userKey', 'roundId', 'transactionId'] as const;

/**
 * A transaction is looked for only among one player's blocks, so a few bits narrow that enough. A key
 * that many share takes a fraction of the room of one that is new.
 */
const hexDigitsOf = (name: string) => (name === 'transactionId' ? 4 : 12);

export const keyOf = (name: string, value: unknown): number =>
  Number.parseInt(hash('sha256', `${name} ${String(value)}`).slice(0, hexDigitsOf(name)), 16);

export const dayKeyOf = (timestamp: string) => keyOf('day', timestamp.slice(0, 10));

function keysOf(entries: LogEntry[]): number[] {
  const days = new Set(entries.map(({ timestamp }) => timestamp.slice(0, 10)));
  const keys = [...days].map(dayKeyOf);
  for (const name of ['id', ...SEARCHED] as const) {
    for (const value of new Set(entries.map((entry) => entry[name])))
      if (value !== null) keys.push(keyOf(name, value));
  }
  return keys;
}

const linesIn = ({ entries }: Values) => String(inflateRawSync(entries as Uint8Array)).split('\n');

function entryOf(line: string) {
  const values = JSON.parse(line) as unknown[];
  return Object.fromEntries(FIELDS.map((name, at) => [name, values[at]])) as unknown as LogEntry;
}

/** It has no references, because logs outlive the operators that they name. */
export const BLOCKS: TableSpec = {
  name: 'log_blocks',
  columns: { id: 'integer', newest: 'integer', size: 'integer', entries: 'bytes' },
  primaryKey: ['id'],
  indexes: [['newest']],
  keysOf: (block) => keysOf(linesIn(block).map(entryOf)),
  apart: true,
};

const INDEX = searchIndexOf(BLOCKS);
const blocksIn = (db: Db) => untyped(db).selectFrom(BLOCKS.name);

/** Larger ones hardly compress better, and a search unpacks one for each entry that it finds. */
const BLOCK_LENGTH = 24_000;
/** The retention removes whole blocks, and is this exact. */
const BLOCK_SPAN_MS = 60_000;
const READ_LENGTH = 2_000_000;

export interface BlockName {
  id: number;
  /** Of its text. */
  size: number;
}

/** The blocks that may hold an entry with a key out of each group. */
export const findBlocks = ({ keys }: Schema, db: Db, groups: number[][]) =>
  blocksIn(db)
    .select(['id', 'size'])
    .where('id', 'in', keys.holders(INDEX, groups))
    .orderBy('id')
    .$castTo<BlockName>()
    .execute();

/** Splits blocks, or what lies in them, into parts that can be in memory at once. */
export function* inReads<Item extends Pick<BlockName, 'size'>>(items: Item[]) {
  let [part, size] = [[] as Item[], 0];
  for (const item of items) {
    part.push(item);
    size += Math.max(item.size, BLOCK_LENGTH);
    if (size < READ_LENGTH) continue;
    yield part;
    [part, size] = [[], 0];
  }
  if (part.length > 0) yield part;
}

/** Visits the blocks' entries: with `among`, only those whose line has one of these texts. */
export async function eachEntry(
  db: Db,
  blocks: BlockName[],
  visit: (entry: LogEntry, block: BlockName) => unknown,
  among?: unknown[],
) {
  const texts = among?.map((text) => JSON.stringify(text));
  for (const part of inReads(blocks)) {
    const ids = part.map(({ id }) => id);
    for (const block of await blocksIn(db).selectAll().where('id', 'in', ids).execute()) {
      await giveWay();
      const name = { id: Number(block.id), size: Number(block.size) };
      for (const line of linesIn(block))
        if (texts?.some((text) => line.includes(text)) ?? true) visit(entryOf(line), name);
    }
  }
}

async function pack(entries: LogEntry[]) {
  const groups: { entries: LogEntry[]; text: string; began: number }[] = [];
  const byTime = entries.toSorted(
    (a, b) => Number(a.timestamp > b.timestamp) - Number(a.timestamp < b.timestamp),
  );
  await forEachPaced(byTime, (entry) => {
    const [line, time] = [
      JSON.stringify(FIELDS.map((name) => entry[name])),
      Date.parse(entry.timestamp),
    ];
    const open = groups.at(-1);
    if (
      open &&
      open.text.length + line.length < BLOCK_LENGTH &&
      time - open.began < BLOCK_SPAN_MS
    ) {
      open.entries.push(entry);
      open.text += `\n${line}`;
    } else groups.push({ entries: [entry], text: line, began: time });
  });
  const blocks: Promise<{ row: Values; keys: number[] }>[] = [];
  for (const { entries: own, text } of groups) {
    await giveWay();
    const [newest, keys] = [Date.parse(own.at(-1)?.timestamp ?? ''), keysOf(own)];
    // Each takes 300 kB while it is being compressed.
    await blocks.at(-4);
    blocks.push(
      promisify(deflateRaw)(text).then((packed) => ({
        row: { newest, size: text.length, entries: packed },
        keys,
      })),
    );
  }
  return Promise.all(blocks);
}

/** Gives the first of as many ids as the entries' blocks can need. */
export const reserveIds = async (db: Db, { length }: LogEntry[]) =>
  (await takeIds(db, BLOCKS.name, length)) - length + 1;

/** Stores those of the entries that are new, and gives how many were. Call it inside a transaction. */
export async function storeLogs(schema: Schema, db: Db, entries: LogEntry[]): Promise<number> {
  const firstId = await reserveIds(db, entries);
  const seen = new Set<string>();
  for (const some of inBatches(entries, 250)) {
    const likely = await findBlocks(schema, db, [some.map(({ id }) => keyOf('id', id))]);
    await eachEntry(db, likely, ({ id }) => seen.add(id));
  }
  const added = entries.filter(({ id }) => seen.size < seen.add(id).size);
  await addLogs(schema, db, added, firstId);
  return added.length;
}

/** The same for entries that are known to be new. */
export async function addLogs(schema: Schema, db: Db, entries: LogEntry[], first: number) {
  const blocks = await pack(entries);
  await insertRows(
    db,
    BLOCKS.name,
    blocks.map(({ row }, at) => ({ id: first + at, ...row })),
  );
  await schema.keys.add(
    db,
    INDEX,
    blocks.map(({ keys }, at) => ({ id: first + at, keys })),
  );
}

export async function removeOldLogs({ keys }: Schema, db: Db, cutoff: number) {
  const old = blocksIn(db).select('id').where('newest', '<', cutoff).limit(50);
  const removed = untyped(db).deleteFrom(BLOCKS.name).where('id', 'in', old).returning('id');
  const ids = (await removed.execute()).map(({ id }) => Number(id));
  if (ids.length > 0) await keys.remove(db, INDEX, ids);
  return ids.length > 0;
}

/** Up to format 3, each entry was a row among the other records. */
export const takeOverLogs: Feature['takeOver'] = ({ schema, db, activity }) => {
  const entryIn = (row: Values) =>
    ({
      ...pick(row, FIELDS),
      details: JSON.parse((row.details as string | null) ?? 'null') as unknown,
    }) as LogEntry;
  const store = (rows: Values[]) => storeLogs(schema, activity, rows.map(entryIn));
  // By time, so that those which are alike come to lie together.
  return takeOver(db, 'transaction_logs', store, 'timestamp');
};
