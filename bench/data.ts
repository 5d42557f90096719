import type { Values } from '../core/values';
import { FAMILY_DEFAULTS, type Family } from '../domain/limits/limit';
import { scale } from '../domain/limits/scaling';
import type { LogEntry } from '../domain/players/story';

// The benchmark's records. They follow from their numbers, so every run has the same ones.

export const OPERATORS = 200;
/** Without limits, as the targets of Copy. */
const SPARE_OPERATORS = 3000;
/** The partner of all those. */
export const LARGE_PARTNER = OPERATORS / 10 + 1;
export const TABLES = 100;
export const CURRENCIES = 50;
/** Beyond `CURRENCIES`, they have no limits. */
export const ALL_CURRENCIES = 2000;
export const STORED = 1_000_000;
export const DAYS = 90;
export const PLAYERS = 50_000;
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
  partners: upTo(LARGE_PARTNER).map((number) => ({ displayName: `Partner ${number}` })),
  operators: upTo(OPERATORS + SPARE_OPERATORS).map((number) => ({
    name: `Operator ${number}`,
    partnerGroupId: number <= OPERATORS ? Math.ceil(number / 10) : LARGE_PARTNER,
  })),
  tables: upTo(TABLES).map((tableId) => ({
    tableId,
    name: `Table ${tableId}`,
    gameType: gameTypeOf(tableId),
    options: { isLeft: true },
  })),
  currencies: upTo(ALL_CURRENCIES)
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

export const DAY_MS = 24 * 60 * 60 * 1000;
const LAST_MESSAGE = Date.UTC(2026, 2, 31, 23);
export const daysAgo = (days: number) => new Date(LAST_MESSAGE - days * DAY_MS).toISOString();

export type Random = (below: number) => number;

export const randomFrom =
  (seed: number): Random =>
  (below) =>
    (seed = (seed * 48_271) % 2_147_483_647) % below;

export const operatorOf = (player: number) => 1 + (player % OPERATORS);

export function message(random: Random, number: number) {
  const [player, isSystem] = [random(PLAYERS), random(10) === 0];
  const words = upTo(2 + random(6)).map(() => cycling(WORDS, random(WORDS.length)));
  return {
    tableId: 1 + random(TABLES),
    dealerName: dealerOf(random(150)),
    message: [...words, ...(number % 10_000 === 0 ? [RARE_WORD] : [])].join(' '),
    ...(isSystem
      ? { type: 'system' }
      : { type: 'user', operatorId: operatorOf(player), ...playerOf(player) }),
  };
}

/** A table's round lasts for so many of all tables' entries, which is 30 seconds of the floor. */
export const ROUND_LENGTH = 15_000;

/** One side of a wallet call. */
export function logEntry(
  random: Random,
  number: number,
  { player, tableId, round, message } = {
    player: random(PLAYERS),
    tableId: 1 + random(TABLES),
    round: Math.floor(number / ROUND_LENGTH),
    message: cycling(['debit', 'credit'], random(2)),
  },
) {
  const amount = 1 + random(500);
  const { playerId: uid } = playerOf(player);
  return {
    operatorId: operatorOf(player),
    uid,
    userKey: `key-${uid}`,
    tableId,
    roundId: `${tableId}-${round}`,
    transactionId: `t${10_000_000 + number}`,
    message,
    details: {
      request: { amount, currency: currencyCode(1 + (player % CURRENCIES)) },
      response: { status: 'OK', balance: random(1_000_000) / 100 },
    },
  };
}

/** `times` as many rows reach `times` as far back. */
const storedAt = (id: number, times: number) => daysAgo(DAYS * (times - id / STORED));

/** The oldest million. Any later ones repeat them. */
export function* messages(times: number): Generator<Values> {
  const random = randomFrom(1);
  for (let id = 1; id <= STORED; id++) {
    const said: Values & { operatorId?: number } = message(random, id);
    const { operatorId: partnerId } = said;
    const partnerName = partnerId && `Operator ${partnerId}`;
    yield Object.assign(
      { id, date: storedAt(id, times), playerName: 'system', partnerId, partnerName },
      said,
    );
  }
}

/** A round has 75 players. They bet at any time in its first two thirds, and are paid together at its end. */
function* walletCalls(random: Random) {
  const players = ROUND_LENGTH / TABLES / 2;
  let coming: (Parameters<typeof logEntry>[2] & { place: number })[] = [];
  for (let round = 0; ; round++) {
    for (const tableId of upTo(TABLES)) {
      const start = (round + (tableId - 1) / TABLES) * ROUND_LENGTH;
      for (const player of upTo(players).map(() => random(PLAYERS))) {
        const seat = { player, tableId, round };
        coming.push(
          { ...seat, message: 'debit', place: start + random((ROUND_LENGTH * 2) / 3) },
          { ...seat, message: 'credit', place: start + ROUND_LENGTH - 1 },
        );
      }
    }
    const end = (round + 1) * ROUND_LENGTH;
    yield* coming.filter(({ place }) => place < end).sort((a, b) => a.place - b.place);
    coming = coming.filter(({ place }) => place >= end);
  }
}

/** They came in batches of 100. */
export function* logs(times: number): Generator<LogEntry> {
  const random = randomFrom(2);
  let id = 0;
  for (const call of walletCalls(random)) {
    if (++id > STORED * times) return;
    const timestamp = storedAt(id - (id % 100), times);
    yield { id: `stored-${id}`, timestamp, ...logEntry(random, id, call) };
  }
}
