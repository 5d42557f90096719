import { promisify } from 'node:util';
import { deflateRaw } from 'node:zlib';
import { pick, type Values } from '../../../core/values';
import type { LogEntry } from '../../../domain/players/story';
import type { Feature } from '../../context';
import { insertRows, untyped, type Db, type Schema } from '../../db/database';
import { takeOver } from '../../db/migrations';
import { forEachPaced, giveWay, inBatches } from '../../pace';
import { takeIds } from '../../store/activity';
import {
  BLOCK_LENGTH,
  BLOCK_SPAN_MS,
  BLOCKS,
  blocksIn,
  eachEntry,
  entriesIn,
  FIELDS,
  findBlocks,
  INDEX,
  keyOf,
  keysOf,
  lineOf,
} from './blocks';

async function pack(entries: LogEntry[]) {
  const groups: { entries: LogEntry[]; text: string; began: number }[] = [];
  const byTime = entries.toSorted(
    (a, b) => Number(a.timestamp > b.timestamp) - Number(a.timestamp < b.timestamp),
  );
  await forEachPaced(byTime, (entry) => {
    const [line, time] = [lineOf(entry), Date.parse(entry.timestamp)];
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
export async function storeLogs(
  schema: Schema,
  db: Db,
  entries: LogEntry[],
  screen?: (added: LogEntry[]) => Promise<LogEntry[]>,
): Promise<number> {
  const firstId = await reserveIds(db, entries);
  const seen = new Set<string>();
  for (const some of inBatches(entries, 250)) {
    const likely = await findBlocks(schema, db, [some.map(({ id }) => keyOf('id', id))]);
    await eachEntry(db, likely, ({ id }) => seen.add(id));
  }
  const added = entries.filter(({ id }) => seen.size < seen.add(id).size);
  await addLogs(schema, db, (await screen?.(added)) ?? added, firstId);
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

export async function removeBlocks({ keys }: Schema, db: Db, ids: number[]) {
  const removed = untyped(db).deleteFrom(BLOCKS.name).where('id', 'in', ids).returning('id');
  const gone = (await removed.execute()).map(({ id }) => Number(id));
  if (gone.length > 0) await keys.remove(db, INDEX, gone);
}

/** Writes blocks anew with what `turn` leaves of each entry. It must leave the ids and times as they are. */
export async function rewriteBlocks(
  schema: Schema,
  db: Db,
  ids: number[],
  turn: (entry: LogEntry) => LogEntry | undefined,
) {
  await takeIds(db, BLOCKS.name, 0);
  for (const block of await blocksIn(db).selectAll().where('id', 'in', ids).execute()) {
    await giveWay();
    const [id, stored] = [Number(block.id), entriesIn(block)];
    const entries = stored.flatMap((entry) => turn(entry) ?? []);
    if (stored.every((entry, at) => entry === entries[at])) continue;
    if (entries.length === 0) {
      await removeBlocks(schema, db, [id]);
      continue;
    }
    const text = entries.map(lineOf).join('\n');
    const row = { size: text.length, entries: await promisify(deflateRaw)(text) };
    await untyped(db).updateTable(BLOCKS.name).set(row).where('id', '=', id).execute();
    if (entries.length === stored.length) continue;
    await schema.keys.remove(db, INDEX, [id]);
    await schema.keys.add(db, INDEX, [{ id, keys: keysOf(entries) }]);
  }
}

/** Up to format 3, each entry was a row among the other records. */
export const takeOverLogs: Feature['takeOver'] = ({ schema, db, apart }) => {
  const entryIn = (row: Values) =>
    ({
      ...pick(row, FIELDS),
      details: JSON.parse((row.details as string | null) ?? 'null') as unknown,
    }) as LogEntry;
  const store = (rows: Values[]) => storeLogs(schema, apart, rows.map(entryIn));
  // By time, so that those which are alike come to lie together.
  return takeOver(db, 'transaction_logs', store, 'timestamp');
};
