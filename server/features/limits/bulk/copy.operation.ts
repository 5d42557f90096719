import { Type } from 'typebox';
import type { Fault } from '../../../../core/faults/fault';
import { sameValue, type Key } from '../../../../core/values';
import { limitFault } from '../../../../domain/limits/faults';
import { DEFAULT_TYPE, slotKey, type Limit } from '../../../../domain/limits/limit';
import { formatEuros, isFarOff } from '../../../../domain/limits/scaling';
import { warned } from '../../../../domain/limits/wire';
import type { Work } from '../../../context';
import { defineOperation } from '../../../engine/operation';
import type { Plan } from '../../../engine/planning';
import { fieldError, Refusal } from '../../../refusal';
import { closedInputOf } from '../../../store/input';
import { existing, loadKnown, moneyOf, tableName, type Known } from '../known';
import { bySlot, findLimits, refuseTooMany } from '../store';
import {
  bulkOperation,
  bulkPlan,
  Codes,
  given,
  Ids,
  LimitTypes,
  noNotes,
  place,
  removals,
  Rewrite,
  type Placement,
} from './place';

const copyInput = closedInputOf({
  fromOperator: Type.Integer(),
  fromTables: Ids,
  fromCurrencies: Codes,
  fromLimitTypes: LimitTypes,
  toOperators: Ids,
  toTables: Ids,
  toCurrencies: Codes,
  toLimitTypes: LimitTypes,
  rewriteExisting: Rewrite,
  removeExtraLimits: Type.Optional(
    Type.Boolean({ description: "Remove the targets' limits in other currencies." }),
  ),
});

type Request = ReturnType<typeof copyInput.check>;
type Pair<Value> = [from: Value, to: Value];

/** One source fans out to every target. Several mirror: each goes to itself. */
function pairs<Value extends Key>(from: Value[], to: Value[], field: string, noun: string) {
  const [only] = from;
  if (only !== undefined && from.length === 1) return to.map((each): Pair<Value> => [only, each]);
  const stray = to.find((each) => !from.includes(each));
  if (stray === undefined) return to.map((each): Pair<Value> => [each, each]);
  throw fieldError({ [field]: limitFault('copy.straySource', { label: noun, name: stray }) });
}

function refuseOtherGames(known: Known, tables: Pair<number>[]) {
  const gameOf = (tableId: number) => {
    const table = known.tables.get(tableId);
    return table?.family ?? limitFault('limit.gameType', { id: String(table?.gameType) });
  };
  const odd = tables.find(([from, to]) => !sameValue(gameOf(from), gameOf(to)));
  if (!odd) return;
  const [from, to] = odd;
  throw fieldError({
    toTables: limitFault('copy.betweenGames', {
      table: tableName(known, from),
      label: gameOf(from),
      table2: tableName(known, to),
      label2: gameOf(to),
    }),
  });
}

function valueWarnings(known: Known, currencies: Pair<string>[]): Fault[] {
  return currencies.flatMap(([from, to]) => {
    const source = moneyOf(known, 'fromCurrencies', from);
    const target = moneyOf(known, 'toCurrencies', to);
    if (!isFarOff(source.toEUR, target.toEUR)) return [];
    const [before, after] = [formatEuros(100, source.toEUR), formatEuros(100, target.toEUR)];
    return limitFault('copy.unconverted', { from, before, to, after });
  });
}

function axesOf(known: Known, request: Request) {
  const tables = pairs(
    existing(known, 'tables', 'fromTables', request.fromTables),
    existing(known, 'tables', 'toTables', request.toTables),
    'toTables',
    'tables',
  );
  refuseOtherGames(known, tables);
  const currencies = pairs(
    existing(known, 'monies', 'fromCurrencies', request.fromCurrencies),
    existing(known, 'monies', 'toCurrencies', request.toCurrencies),
    'toCurrencies',
    'currencies',
  );
  const fromTypes = given(request.fromLimitTypes) ?? [DEFAULT_TYPE];
  const toTypes = given(request.toLimitTypes) ?? fromTypes;
  const types = pairs(fromTypes, toTypes, 'toLimitTypes', 'limit types');
  existing(known, 'operators', 'fromOperator', [request.fromOperator]);
  const operators = existing(known, 'operators', 'toOperators', request.toOperators);
  const size = operators.length * tables.length * currencies.length * types.length;
  refuseTooMany(size);
  return { operators, tables, currencies, types, size };
}

type Axes = ReturnType<typeof axesOf>;

function* placementsOf(axes: Axes, from: number, found: Map<string, Limit>): Generator<Placement> {
  for (const [fromTable, tableId] of axes.tables) {
    for (const [fromCode, currency] of axes.currencies) {
      for (const [fromType, limitType] of axes.types) {
        const slot = {
          partnerId: from,
          tableId: fromTable,
          currency: fromCode,
          limitType: fromType,
        };
        const source = found.get(slotKey(slot));
        if (!source) continue;
        const limitName = fromType === limitType ? source.limitName : undefined;
        for (const partnerId of axes.operators) {
          yield { partnerId, tableId, currency, limitType, limitName, settings: source.settings };
        }
      }
    }
  }
}

/** A table that gets nothing, because the source has nothing for it, is not left empty. */
async function extraLimits(work: Work, axes: Axes, placements: Placement[]) {
  const { operators, tables, currencies, types } = axes;
  const reached = new Set(placements.map(({ tableId, limitType }) => `${tableId} ${limitType}`));
  const wanted = new Set(currencies.map(([, to]) => to));
  const limits = await findLimits(work, {
    partnerId: operators,
    tableId: tables.map(([, to]) => to),
    limitType: types.map(([, to]) => to),
  });
  return limits.filter(
    ({ tableId, currency, limitType }) =>
      !wanted.has(currency) && reached.has(`${tableId} ${limitType}`),
  );
}

async function planCopy(work: Work, known: Known, request: Request): Promise<Plan> {
  const axes = axesOf(known, request);
  const sources = await findLimits(work, {
    partnerId: [request.fromOperator],
    tableId: axes.tables.map(([from]) => from),
    currency: axes.currencies.map(([from]) => from),
    limitType: axes.types.map(([from]) => from),
  });
  if (sources.length === 0) {
    const operator = known.operators.get(request.fromOperator) ?? request.fromOperator;
    throw new Refusal(400, limitFault('copy.noSource', { operator }));
  }
  const found = await bySlot(sources);
  const forOneOperator = [
    ...placementsOf({ ...axes, operators: [0] }, request.fromOperator, found),
  ];
  const extras = request.removeExtraLimits ? await extraLimits(work, axes, forOneOperator) : [];

  const warnings = valueWarnings(known, axes.currencies);
  const sourceIds = new Set(sources.map(({ id }) => id));
  if (extras.some(({ id }) => sourceIds.has(id))) {
    warnings.push(limitFault('copy.removesSource'));
  }
  const missing = axes.size - forOneOperator.length * axes.operators.length;
  const notes = { ...noNotes(), missing, ...warned(warnings) };

  async function* changes() {
    const placements = placementsOf(axes, request.fromOperator, found);
    yield* place(work, known, placements, notes, request.rewriteExisting);
    refuseTooMany(axes.size - missing - notes.kept - notes.unchanged + extras.length);
    yield* removals(work, extras);
  }
  return bulkPlan(changes(), notes);
}

const SUMMARY = 'Copy limits as they are to other operators, tables, currencies or types';

export default defineOperation({
  ...bulkOperation('copy', 'copy', SUMMARY),
  input: copyInput,
  plan: async (read, input) => planCopy(read, await loadKnown(read), input),
});
