import { coreFault } from '../../../core/faults/fault';
import { keyFinderOf } from '../../../core/keys';
import { asText, type Key } from '../../../core/values';
import { DEFAULT_DIGITS } from '../../../domain/currencies/currency';
import { contentFault } from '../../../domain/faults';
import { limitFault } from '../../../domain/limits/faults';
import { limitTypeName, type Family, type Money, type Slot } from '../../../domain/limits/limit';
import type { Work } from '../../context';
import { fieldError, Refusal } from '../../refusal';
import { readInPages } from '../../store/pages';

export interface KnownTable {
  tableId: number;
  name: string;
  gameType: number;
  family: Family | null;
}

/** The operators, tables and currencies that exist for the actor. */
export interface Known {
  operators: Map<number, string>;
  tables: Map<number, KnownTable>;
  monies: Map<string, Money>;
}

const loaded = new WeakMap<Work, Promise<Known>>();

/** Once for a request or a plan, unless that reads inside a transaction, and so may see them change. */
export function loadKnown(work: Work): Promise<Known> {
  const known = loaded.get(work) ?? readKnown(work);
  if (!work.db.isTransaction) loaded.set(work, known);
  return known;
}

async function readKnown(work: Work): Promise<Known> {
  const gameTypes = await readInPages(work, 'game-types', ['family']);
  const families = new Map(gameTypes.map(({ id, family }) => [id, family as Family | null]));
  const operators = await readInPages(work, 'operators', ['name']);
  const tables = (await readInPages(work, 'tables', ['tableId', 'name', 'gameType'])).map(
    (table) => ({
      tableId: Number(table.tableId),
      name: asText(table.name),
      gameType: Number(table.gameType),
      family: families.get(table.gameType) ?? null,
    }),
  );
  const currencies = await readInPages(work, 'currencies', ['code', 'toEUR', 'fractionDigits']);
  const monies = currencies.map((money) => ({
    code: asText(money.code),
    toEUR: Math.max(Number(money.toEUR), 0),
    digits: Number(money.fractionDigits ?? DEFAULT_DIGITS),
  }));
  return {
    operators: new Map(operators.map(({ id, name }) => [Number(id), asText(name)])),
    tables: new Map(tables.map((table) => [table.tableId, table])),
    monies: new Map(monies.map((money) => [money.code, money])),
  };
}

const NOUNS = { operators: 'operator', tables: 'table', monies: 'currency' };

/** A pasted code stands for the stored one that differs only in what is invisible. */
function spelledIn<Value extends Key>(records: ReadonlyMap<Key, unknown>, key: Value): Value {
  if (typeof key !== 'string' || records.has(key)) return key;
  return (keyFinderOf(records.keys(), String)(key) ?? key) as Value;
}

/** The keys as they are stored, each once, or a refusal at `field` that names those which do not exist. */
export function existing<Value extends Key>(
  known: Known,
  kind: keyof Known,
  field: string,
  keys: readonly Value[],
): Value[] {
  const records: ReadonlyMap<Key, unknown> = known[kind];
  const unique = [...new Set(keys.map((key) => spelledIn(records, key)))];
  const missing = unique.filter((key) => !records.has(key));
  if (missing.length === 0) return unique;
  throw fieldError({
    [field]: coreFault('record.missing', { noun: NOUNS[kind], id: missing.slice(0, 10) }),
  });
}

export function moneyOf(known: Known, field: string, code: string): Money {
  const money = known.monies.get(spelledIn(known.monies, code));
  if (!money) throw fieldError({ [field]: contentFault('currency.missing', { code }) });
  return money;
}

/** A pulled currency may have no rate to scale by. */
export function rated(money: Money): Money {
  if (money.toEUR > 0) return money;
  throw new Refusal(409, limitFault('derive.noRate', { code: money.code }));
}

/** What the rules need to know of a table and a currency. */
export const settingOf = (
  known: Known,
  { tableId, currency }: Pick<Slot, 'tableId' | 'currency'>,
) => ({
  money: known.monies.get(currency),
  family: known.tables.get(tableId)?.family,
});

export const tableName = (known: Known, tableId: number) =>
  `${known.tables.get(tableId)?.name ?? 'table'} (${tableId})`;

/** Such as "Default EUR limit of Fjord Bet on Riga Roulette (101)". */
export const slotName = (known: Known, { partnerId, tableId, currency, limitType }: Slot) =>
  limitFault('limit.name', {
    type: limitTypeName(limitType),
    code: currency,
    operator: known.operators.get(partnerId) ?? partnerId,
    table: tableName(known, tableId),
  });
