import { randomUUID, type Hash } from 'node:crypto';
import type { Catalog } from '../../../core/catalog';
import { allFields } from '../../../core/fields';
import { ERASED } from '../../../domain/players/wire';
import type { Context } from '../../context';
import type { SystemTables } from '../../db/systemTables';
import { digestOf, sha256 } from '../../digest';

export type Entry = Omit<SystemTables['sys_audit_entries'], 'hash'>;

type StoredItem = Omit<SystemTables['sys_audit_items'], 'entryId' | 'position'>;

/** Encrypts or decrypts an item. Its hash is that of the clear texts, so neither changes the chain. */
export const withTexts = <Item extends StoredItem>(item: Item, turn: (text: string) => string) => ({
  ...item,
  before: item.before && turn(item.before),
  after: item.after && turn(item.after),
  seals: item.seals && turn(item.seals),
});

export const FIRST_HASH = '0'.repeat(64);

const isFormat1 = ({ format, via, operation, request, approvers }: Entry) =>
  [format, via, operation, request, approvers].every((value) => value == null);

/** The members of an item that are hashed by themselves, and a salt for each of their values. */
interface Seals {
  names: readonly string[];
  salts: string[];
}

/** What staff type, and what other systems answer, can name anyone. */
const FREE_TEXTS = ['message', 'note', 'text', 'filter', 'error'];

const membersOf = (names: readonly string[]) =>
  new RegExp(String.raw`("(?:${names.join('|')})":)("[^"\\]*(?:\\.[^"\\]*)*")`, 'g');

const ERASED_JSON = JSON.stringify(ERASED);

/** An erased value's digest stands in place of its salt, after an equals sign. */
export const isErased = (salt?: string | null) => Boolean(salt?.startsWith('='));

/**
 * Secrets and what can name a person enter the hash only as salted digests. So one of them can be
 * erased with its salt, while its digest keeps the chain whole and gives nothing away.
 */
const sealOf = (json: string, salt = '') =>
  isErased(salt) && json === ERASED_JSON ? salt.slice(1) : sha256(`${salt} ${json}`);

export const erasedSalt = (json: string, salt?: string) => `=${sealOf(json, salt)}`;

export function sealsFor(all: readonly string[], texts: (string | null)[]): string | null {
  const names = all.filter((name) => texts.some((text) => text?.includes(`"${name}":"`)));
  if (names.length === 0) return null;
  const members = texts.flatMap((text) => text?.match(membersOf(names)) ?? []);
  return JSON.stringify({ names, salts: members.map(() => randomUUID()) } satisfies Seals);
}

/** Salts that do not decrypt were altered, and the digest then differs. */
export const sealsIn = ({ seals }: Pick<StoredItem, 'seals'>) =>
  seals?.startsWith('{') ? (JSON.parse(seals) as Seals) : undefined;

/** The item with those of its sealed values erased that are erased in `wanted`. Its hash stays the same. */
export function withErasedSeals(item: StoredItem, wanted: Pick<StoredItem, 'before' | 'after'>) {
  const seals = sealsIn(item);
  if (!seals) return item;
  const [members, salts] = [membersOf(seals.names), [] as string[]];
  const [before = null, after = null] = (['before', 'after'] as const).map((side) => {
    const values = [...(wanted[side] ?? '').matchAll(members)].map((found) => found[2]);
    return item[side]?.replace(members, (member, name: string, value: string) => {
      const [salt = '', goes] = [seals.salts[salts.length], values.shift() === ERASED_JSON];
      salts.push(goes && value !== ERASED_JSON ? erasedSalt(value, salt) : salt);
      return goes ? name + ERASED_JSON : member;
    });
  });
  return { ...item, before, after, seals: JSON.stringify({ ...seals, salts }) };
}

// What these two hash, and in which order, is part of the data format.
export const hashEntry = (previousHash: string, entry: Entry): string =>
  digestOf([
    previousHash,
    entry.id,
    entry.at,
    entry.actorId,
    entry.actor,
    entry.address,
    entry.action,
    entry.resource,
    entry.key,
    entry.reasonSeal == null
      ? entry.reason
      : [sealOf(JSON.stringify(entry.reason), entry.reasonSeal)],
    entry.itemCount,
    entry.itemsDigest,
    // Format 1 has none of these, and cannot be given one without a change of its hash.
    ...(isFormat1(entry)
      ? []
      : [entry.format, entry.via, entry.operation, entry.request, entry.approvers]),
    ...(entry.token == null ? [] : [entry.token]),
  ]);

export function hashItem(hash: Hash, item: StoredItem): void {
  let { before, after } = item;
  const [{ resource, key }, seals] = [item, sealsIn(item)];
  if (seals) {
    const sealed = (_: string, name: string, value: string) =>
      `${name}"${sealOf(value, seals.salts.shift())}"`;
    before &&= before.replace(membersOf(seals.names), sealed);
    after &&= after.replace(membersOf(seals.names), sealed);
    hash.update(`${seals.names.join()}\n`);
  }
  hash.update(
    `${JSON.stringify([resource, key, before?.length, after?.length])}\n${before ?? ''}${after ?? ''}`,
  );
}

/** What to seal in the items of each resource. Any other item may name a person. */
export function sealedNamesIn(
  catalog: Catalog,
  personal: readonly string[],
): Context['sealedNames'] {
  const declared = new Map(
    catalog.resources.map(({ name, fields }) => [
      name,
      [
        ...new Set(
          allFields(fields).flatMap((field) =>
            field.secret || personal.includes(field.name) ? field.name : [],
          ),
        ),
      ],
    ]),
  );
  const ofEvents = [...new Set([...personal, ...FREE_TEXTS])];
  return (resource) => declared.get(resource) ?? ofEvents;
}
