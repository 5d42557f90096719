import type { Values } from '../core/values';
import { FAMILY_DEFAULTS, type Family } from '../domain/limits/limit';
import { scale } from '../domain/limits/scaling';
import { catalog } from '../resources/catalog';
import { tablesOf } from '../server/allFeatures';
import { createServer, openDatabase } from '../server/createServer';
import { insertRows, untyped, type Db } from '../server/db/database';
import { recount } from '../server/db/keptCounts';
import type { Settings } from '../server/settings';
import { rowMaker, tableOf } from '../server/store/storage';

// The benchmark's records. They follow from their numbers, so every run has the same ones.

export const OPERATORS = 200;
/** Without limits, as the targets of Copy. */
const SPARE_OPERATORS = 60;
export const TABLES = 100;
export const CURRENCIES = 50;
const MESSAGES = 1_000_000;
export const DAYS = 90;
const PLAYERS = 50_000;
const TEMPLATES = 5;

export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

function cycling<Item>(items: readonly Item[], index: number): Item {
  const item = items[index % items.length];
  if (item === undefined) throw new Error('There is nothing to choose from');
  return item;
}

export const currencyCode = (number: number) => (number === 1 ? 'EUR' : `X${100 + number}`);
const multiplierOf = (number: number) => cycling([1, 2, 5], number - 1) * 10 ** ((number - 1) % 4);

/** Tables of one game have neighbouring ids, as in a studio. That is the hard case for sorting. */
const gameTypeOf = (tableId: number) => Math.min(9, Math.ceil(tableId / 11));
const VIP_ROULETTE = 5;
const FAMILIES: Partial<Record<number, Family>> = {
  4: 'baccarat',
  7: 'blackjack',
  8: 'blackjack',
  9: 'poker',
};

export const REFERENCE_DATA: Record<string, Values[]> = {
  partners: upTo(OPERATORS / 10).map((number) => ({ displayName: `Partner ${number}` })),
  operators: upTo(OPERATORS + SPARE_OPERATORS).map((number) => ({
    name: `Operator ${number}`,
    partnerGroupId: number <= OPERATORS ? Math.ceil(number / 10) : null,
  })),
  tables: upTo(TABLES).map((tableId) => ({
    tableId,
    name: `Table ${tableId}`,
    gameType: gameTypeOf(tableId),
    options: { isLeft: true },
  })),
  currencies: upTo(CURRENCIES)
    .slice(1)
    .map((number) => ({
      code: currencyCode(number),
      fullName: `Currency ${number}`,
      toEUR: 1 / multiplierOf(number),
    })),
  'limits-templates': upTo(TEMPLATES).map((number) => ({
    name: `Template ${number}`,
    limits: [{ tableId: 1, currency: 'EUR', type: 1 }],
  })),
};

/** Each operator's limits lie together. Operators 1 and 2 have only Default ones, which differ. */
export function* limits(): Generator<Values> {
  const scaled = new Map<string, unknown>();
  let id = 0;
  for (const partnerId of upTo(OPERATORS)) {
    for (const tableId of upTo(TABLES)) {
      const type = gameTypeOf(tableId);
      const family = FAMILIES[type] ?? 'roulette';
      for (const number of upTo(CURRENCIES)) {
        const times = multiplierOf(number) * (1 + ((partnerId + tableId) % 5));
        const key = `${family} ${times}`;
        if (!scaled.has(key)) scaled.set(key, scale(FAMILY_DEFAULTS[family], times));
        const limitType = partnerId > 2 && type === VIP_ROULETTE ? partnerId % 4 : 0;
        yield {
          id: ++id,
          type,
          partnerId,
          tableId,
          currency: currencyCode(number),
          limitType,
          templateId:
            partnerId % 10 === 0 && !limitType ? 1 + ((partnerId / 10) % TEMPLATES) : null,
          settings: scaled.get(key),
        };
      }
    }
  }
}

const WORDS =
  `hello good luck dealer nice spin again red black zero thanks table today evening please
  slow down bet win lost close next round wow great cards stand double banker tie how are you my
  the is on hola suerte gracias otra vez rojo negro привет удачи спасибо красное ещё раз
  こんにちは ありがとう もう一回`.split(/\s+/);
const SYLLABLES = 'an ka ri to mi le so va nu de po li ra ze gu be'.split(' ');

/** A different name for each number. */
const nameOf = (number: number, length: number) =>
  upTo(length)
    .map((place) => cycling(SYLLABLES, Math.floor(number / 16 ** (place - 1))))
    .join('');

export const playerOf = (number: number) => ({
  playerId: String(700_000 + number),
  playerName: `${nameOf(number, 4)}${number % 97}`,
});
export const dealerOf = (number: number) => `${nameOf(number * 37, 3)} ${nameOf(number * 11, 2)}`;

/** In one message of 10,000. */
export const RARE_WORD = 'chargeback';
export const COMMON_WORD = 'luck';

const DAY_MS = 24 * 60 * 60 * 1000;
const LAST_MESSAGE = Date.UTC(2026, 2, 31, 23);
export const daysAgo = (days: number) => new Date(LAST_MESSAGE - days * DAY_MS).toISOString();

export function* messages(): Generator<Values> {
  let seed = 1;
  const random = (below: number) => (seed = (seed * 48_271) % 2_147_483_647) % below;
  for (let id = 1; id <= MESSAGES; id++) {
    const [player, isSystem] = [random(PLAYERS), random(10) === 0];
    const words = upTo(2 + random(6)).map(() => cycling(WORDS, random(WORDS.length)));
    const partnerId = 1 + (player % OPERATORS);
    yield {
      id,
      date: daysAgo(DAYS * (1 - id / MESSAGES)),
      tableId: 1 + random(TABLES),
      dealerName: dealerOf(random(150)),
      message: [...words, ...(id % 10_000 === 0 ? [RARE_WORD] : [])].join(' '),
      ...(isSystem
        ? { type: 'system', playerName: 'system' }
        : { type: 'user', partnerId, partnerName: `Operator ${partnerId}`, ...playerOf(player) }),
    };
  }
}

async function fill(db: Db, name: string, records: Iterable<Values>) {
  const resource = catalog.get(name);
  const toRow = rowMaker(resource);
  const rows: Values[] = [];
  const save = () =>
    db.transaction().execute((trx) => insertRows(trx, tableOf(resource), rows.splice(0)));
  let lastId = 0;
  for (const record of records) {
    rows.push(toRow({ ...record, version: 1 }));
    if (++lastId % 50_000 === 0) await save();
  }
  await save();
  await db.insertInto('sys_counters').values({ resource: name, lastId }).execute();
}

/** Fills empty data. */
export async function load(settings: Settings): Promise<void> {
  const samples = { records: REFERENCE_DATA, blobs: [] };
  const { app, context } = await createServer({ settings, catalog, samples, withoutJobs: true });
  const db = context.database.writer;
  await fill(db, 'limits', limits());
  await fill(db, 'chat-history', messages());
  for (const table of context.tables.values()) await recount(db, table);
  await app.close();
}

/** Leaves kept data ready for another run. */
export async function removeCopies(settings: Settings): Promise<void> {
  const database = await openDatabase(settings);
  const db = untyped(database.writer);
  await db.deleteFrom('limits').where('partnerId', '>', OPERATORS).execute();
  await db.deleteFrom('sys_audit_items').where('resource', '=', 'limits').execute();
  for (const table of tablesOf(catalog)) await recount(database.writer, table);
  await database.close();
}
