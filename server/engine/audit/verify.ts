import { createHash } from 'node:crypto';
import type { Db } from '../../db/database';
import { storedColumns } from '../../db/renamedFields';
import type { StoredEntry, StoredItem } from '../../db/systemTables';
import { digestOf } from '../../digest';
import type { SecretKey } from '../../secretKey';
import { FIRST_HASH, hashEntry, hashItem, isErased, sealsIn, withTexts } from './hashing';
import { valuesDigester } from './sharedValues';

const PAGE_SIZE = 1000;

/** The operation, and the `resource` of the items in which it says how it has left each entry. */
export const [ERASURE, ACCOUNTS] = ['players.erase', 'blanked-entries'];

/** `unproven` are the entries for which only an erasure vouches, since they were hashed without salts. */
export type Verdict = { fault: string } | { entries: number; head: string; unproven?: number[] };

const RECORDS_DIFFER = ': its records are not those that were written.';

/** One bulk change can have very many items and values, so they are read a page at a time. */
async function digestOfItems(db: Db, key: SecretKey | undefined, id: number, mayShare: boolean) {
  function clear(text: string) {
    try {
      return key?.decrypt(text) ?? text;
    } catch {
      // It was altered, which its digest then shows.
      return text;
    }
  }
  const [hash, values] = [createHash('sha256'), valuesDigester()];
  const erased: number[][] = [];
  const items = db.selectFrom('sys_audit_items').selectAll().where('entryId', '=', id);
  for (let after: number | undefined = -Number.MAX_SAFE_INTEGER; after !== undefined;) {
    const page: StoredItem[] = await items
      .where('position', '>', after)
      .orderBy('position')
      .limit(PAGE_SIZE)
      .execute();
    for (const item of page.map((each) => withTexts(each, clear))) {
      hashItem(hash, item);
      sealsIn(item)?.salts.forEach(
        (salt, at) => isErased(salt) && erased.push([item.position, at]),
      );
    }
    after = page[PAGE_SIZE - 1]?.position;
  }
  const shared = db.selectFrom('sys_audit_values').selectAll().where('entryId', '=', id);
  for (let after = mayShare ? -Number.MAX_SAFE_INTEGER : undefined; after !== undefined;) {
    const page = await shared
      .where('number', '>', after)
      .orderBy('number')
      .limit(PAGE_SIZE)
      .execute();
    for (const row of page) values.add({ ...row, value: clear(row.value) });
    after = page[PAGE_SIZE - 1]?.number;
  }
  return { digest: values.end(hash), erased };
}

/** What the last erasure that touched the entry says of it. That one's own turn in the chain comes later. */
async function accountOf(db: Db, id: number) {
  const item = await db
    .selectFrom('sys_audit_items as item')
    .innerJoin('sys_audit_entries as entry', 'entry.id', 'item.entryId')
    .selectAll('entry')
    .select('item.after')
    .where((eb) => eb.and({ 'item.resource': ACCOUNTS, 'item.key': `${id}` }))
    .where('entry.id', '>', id)
    .orderBy('entry.id', 'desc')
    .limit(1)
    .executeTakeFirst();
  // Not in the query, since data that was not upgraded yet has no such column.
  return item?.operation === ERASURE ? item.after : undefined;
}

/**
 * How an entry stands. One that is not as it was written needs an erasure's `account` of just this
 * state. If it has salts, its own hash must hold as well, so that no erasure can cover an alteration.
 */
export async function examine(
  db: Db,
  key: SecretKey | undefined,
  entry: StoredEntry,
  { previousHash = FIRST_HASH, hasValues = true, needsProof = false },
) {
  const items = await digestOfItems(db, key, entry.id, hasValues && entry.itemCount > 1);
  const ownHash = hashEntry(previousHash, entry);
  const isProven = ownHash === entry.hash && items.digest === entry.itemsDigest;
  const isBlanked = items.erased.length > 0 || isErased(entry.reasonSeal);
  const account = () => ({
    digest: digestOf([entry.hash, ownHash, items, isErased(entry.reasonSeal)]),
  });
  const isIntact =
    (isProven && !isBlanked) ||
    ((isProven || (!needsProof && entry.reasonSeal == null)) &&
      (await accountOf(db, entry.id)) === JSON.stringify(account()));
  const cause = ownHash === entry.hash && !isErased(entry.reasonSeal) ? RECORDS_DIFFER : '.';
  return { isProven, account, fault: isIntact ? undefined : `was altered${cause}` };
}

export const entryAt = (db: Db, id: number) =>
  db.selectFrom('sys_audit_entries').selectAll().where('id', '=', id).executeTakeFirst();

async function* allEntries(db: Db) {
  for (let after: number | undefined = -Number.MAX_SAFE_INTEGER; after !== undefined;) {
    const query = db.selectFrom('sys_audit_entries').selectAll().orderBy('id').limit(PAGE_SIZE);
    const entries: Awaited<ReturnType<typeof query.execute>> = await query
      .where('id', '>', after)
      .execute();
    yield* entries;
    after = entries.at(-1)?.id;
  }
}

/**
 * Walks the chain, also while a server appends to it. Someone who can write to the database can
 * also recompute it; `keptHead`, a hash from an earlier run, is what exposes that.
 */
export async function verifyChain(
  db: Db,
  key: SecretKey | undefined,
  keptHead?: string,
): Promise<Verdict> {
  const stored = await db.selectFrom('sys_audit_head').selectAll().executeTakeFirst();
  // The data may not have been upgraded yet.
  const hasValues = (await storedColumns(db)).has('sys_audit_values.value');
  let [entries, head, needsProof] = [0, FIRST_HASH, false];
  const unproven: number[] = [];
  let hasKeptHead = keptHead === undefined || keptHead === FIRST_HASH;
  for await (const entry of allEntries(db)) {
    const name = `Entry ${entries + 1}`;
    if (entry.id !== entries + 1) return { fault: `${name} was removed.` };
    const look = (each: StoredEntry) =>
      examine(db, key, each, { previousHash: head, hasValues, needsProof });
    let found = await look(entry);
    // An erasure may have come between two reads.
    if (found.fault)
      found = await look({ ...((await entryAt(db, entry.id)) ?? entry), hash: entry.hash });
    if (found.fault) return { fault: `${name} ${found.fault}` };
    if (!found.isProven) unproven.push(entry.id);
    // Once entries have salts, a later one cannot pass for an old one.
    needsProof ||= entry.reasonSeal != null;
    if (entry.id === stored?.sequence && entry.hash !== stored.hash)
      return { fault: `${name} was replaced.` };
    [entries, head] = [entry.id, entry.hash];
    hasKeptHead ||= head === keptHead;
  }
  if (entries < (stored?.sequence ?? 0))
    return { fault: `Entry ${entries + 1} was removed, with all after it.` };
  if (!hasKeptHead)
    return {
      fault: `None of the ${entries} entries has that hash: the chain was cut off or rewritten.`,
    };
  return { entries, head, ...(unproven[0] && { unproven }) };
}
