import { hash } from 'node:crypto';
import { inflateRawSync } from 'node:zlib';
import type { Values } from '../../../core/values';
import type { LogEntry } from '../../../domain/players/story';
import { BRIEF, untyped, type Db, type Schema } from '../../db/database';
import { searchIndexOf, type TableSpec } from '../../db/tableSpec';
import { forEachPaced, giveWay } from '../../pace';

// Log entries are many, alike, and seldom read. So those of a batch are compressed together, in
// blocks, and an index finds the blocks by short hashes of the entries' ids. A hash only narrows the
// search: the entry itself has the last word. What is hashed, and how, is part of the data format.

/** The order of an entry's values in its line. A `tableId` follows them. */
export const FIELDS = [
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

/** Marks the blocks in which an operator has an entry without a UID. Most operators have none. */
export const noUidKeyOf = (operatorId: number) => keyOf('noUid', operatorId);

export function keysOf(entries: LogEntry[]): number[] {
  const days = new Set(entries.map(({ timestamp }) => timestamp.slice(0, 10)));
  const withoutUid = new Set(
    entries.flatMap((entry) => (entry.uid === null ? entry.operatorId : [])),
  );
  const keys = [...[...days].map(dayKeyOf), ...[...withoutUid].map(noUidKeyOf)];
  for (const name of ['id', ...SEARCHED] as const) {
    for (const value of new Set(entries.map((entry) => entry[name])))
      if (value !== null) keys.push(keyOf(name, value));
  }
  return keys;
}

export const lineOf = (entry: LogEntry) =>
  JSON.stringify([...FIELDS.map((name) => entry[name]), ...[entry.tableId ?? []].flat()]);

function entryOf(line: string) {
  const values = JSON.parse(line) as unknown[];
  const entry: Values = {};
  FIELDS.forEach((name, at) => (entry[name] = values[at]));
  if (values.length > FIELDS.length) entry.tableId = values[FIELDS.length];
  return entry as unknown as LogEntry;
}

const QUOTE = 34;

/** A block's lines: with `among`, only those that have one of these. */
function linesIn({ entries, size }: Values, among?: Buffer[]): string[] {
  const text = inflateRawSync(entries as Uint8Array, { chunkSize: Number(size ?? 0) + 1024 });
  if (!among) return String(text).split('\n');
  const starts = new Set<number>();
  for (const wanted of among) {
    // A search stops wherever its first byte is, and a quote is by far the most common one.
    const skipped = wanted[0] === QUOTE ? 1 : 0;
    const rest = wanted.subarray(skipped);
    for (let at = text.indexOf(rest); at >= 0; at = text.indexOf(rest, at + 1))
      if (text[at - skipped] === wanted[0]) starts.add(text.lastIndexOf(10, at) + 1);
  }
  return [...starts].map((start) => {
    const end = text.indexOf(10, start);
    return text.toString('utf8', start, end < 0 ? undefined : end);
  });
}

export const entriesIn = (block: Values, among?: Buffer[]) => linesIn(block, among).map(entryOf);

/** It has no references, because logs outlive the operators that they name. */
export const BLOCKS: TableSpec = {
  name: 'log_blocks',
  columns: { id: 'integer', newest: 'integer', size: 'integer', entries: 'bytes' },
  primaryKey: ['id'],
  indexes: [['newest']],
  keysOf: (block) => keysOf(entriesIn(block)),
  apart: true,
};

export const INDEX = searchIndexOf(BLOCKS);
export const blocksIn = (db: Db) => untyped(db).selectFrom(BLOCKS.name);

/** Larger ones hardly compress better, and a search unpacks one for each entry that it finds. */
export const BLOCK_LENGTH = 24_000;
/** The retention goes by whole blocks, and is this exact. */
export const BLOCK_SPAN_MS = 60_000;
const READ_LENGTH = 2_000_000;
/** Those of one page of a timeline, which are found by their ids. */
const BRIEF_BLOCKS = 32;

export interface BlockName {
  id: number;
  /** Of its text. */
  size: number;
  /** The time of its last entry. Its first is at most `BLOCK_SPAN_MS` older. */
  newest: number;
}

/** The blocks that may hold an entry with a key out of each group. */
export const findBlocks = ({ keys }: Schema, db: Db, groups: number[][]) =>
  blocksIn(db)
    .select(['id', 'size', 'newest'])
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
  const texts = among?.map((text) => Buffer.from(JSON.stringify(text)));
  for (const part of inReads(blocks)) {
    const ids = part.map(({ id }) => id);
    const rows = blocksIn(db).selectAll().where('id', 'in', ids);
    const isBrief = blocks.length <= BRIEF_BLOCKS && part.every(({ size }) => size <= BLOCK_LENGTH);
    for (const block of await (isBrief ? rows.modifyEnd(BRIEF) : rows).execute()) {
      await giveWay();
      const name = { id: Number(block.id), size: Number(block.size), newest: Number(block.newest) };
      for (const entry of entriesIn(block, texts)) visit(entry, name);
    }
  }
}

/** So many blocks are read in one brief statement. */
const FEW = 100;

/** Visits the entries that have one of these ids, each with its length. For few, that is one statement. */
export async function eachWith(
  { keys }: Schema,
  db: Db,
  [name, ids]: [name: (typeof SEARCHED)[number], ids: unknown[]],
  { start, end }: { start?: string; end?: string },
  visit: (entry: LogEntry, length: number) => unknown,
) {
  const texts = ids.map((id) => Buffer.from(JSON.stringify(id)));
  const isWanted = ({ [name]: id, timestamp }: LogEntry) =>
    ids.includes(id) && timestamp >= (start ?? timestamp) && timestamp <= (end ?? timestamp);
  const holders = keys.holders(INDEX, [ids.map((id) => keyOf(name, id))]);
  const first = blocksIn(db).selectAll().where('id', 'in', holders).orderBy('id').limit(FEW);
  for (let after = 0, page; after >= 0; after = Number(page[FEW - 1]?.id ?? -1)) {
    page = await (after ? first.where('id', '>', after) : first.modifyEnd(BRIEF)).execute();
    await forEachPaced(page, (block) => {
      const newest = Number(block.newest);
      if (newest < Date.parse(start ?? '') || newest - BLOCK_SPAN_MS > Date.parse(end ?? ''))
        return;
      for (const line of linesIn(block, texts)) {
        const entry = entryOf(line);
        if (isWanted(entry)) visit(entry, line.length);
      }
    });
  }
}
