import { Type } from 'typebox';
import { warned, type Fault } from '../../../../core/faults/fault';
import { sameValue, type Key } from '../../../../core/values';
import { limitFault } from '../../../../domain/limits/faults';
import { DEFAULT_TYPE, slotKey, type Limit } from '../../../../domain/limits/limit';
import { formatEuros, isFarOff } from '../../../../domain/limits/scaling';
import type { Planning, Work } from '../../../context';
import { defineOperation } from '../../../engine/operation';
import type { Plan } from '../../../engine/planning';
import { inBatches } from '../../../pace';
import { fieldError, Refusal } from '../../../refusal';
import { closedInputOf } from '../../../store/input';
import { existing, loadKnown, moneyOf, tableName, type Known } from '../known';
import { AT_A_TIME, findSlots, limitRows, limitsIn, refuseTooMany } from '../store';
import {
  bulkOperation,
  bulkPlan,
  Codes,
  forEveryOperator,
  given,
  Ids,
  LimitTypes,
  noNotes,
  place,
  removals,
  Rewrite,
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

/** Each source's slot, with its target's for whichever operator. */
function* routesOf({ tables, currencies, types }: Axes, partnerId: number) {
  for (const [fromTable, tableId] of tables) {
    for (const [fromCode, currency] of currencies) {
      for (const [fromType, limitType] of types) {
        const from = { partnerId, tableId: fromTable, currency: fromCode, limitType: fromType };
        yield { from, tableId, currency, limitType };
      }
    }
  }
}

const placeKey = ({ tableId, limitType }: Pick<Limit, 'tableId' | 'limitType'>) =>
  `${tableId} ${limitType}`;

/** The targets' limits in other currencies, at the tables and of the types that were `reached`. */
async function* extraLimits(work: Work, axes: Axes, reached: Set<string>) {
  const { operators, tables, currencies, types } = axes;
  const rows = limitRows(work, {
    partnerId: operators,
    tableId: tables.map(([, to]) => to),
    limitType: types.map(([, to]) => to),
  });
  const others = rows.where(
    'currency',
    'not in',
    currencies.map(([, to]) => to),
  );
  for await (const part of (await limitsIn(work, others)).parts())
    yield part.filter((limit) => reached.has(placeKey(limit)));
}

function planCopy(read: Planning, known: Known, request: Request): Plan {
  const { fromOperator } = request;
  const axes = axesOf(known, request);
  const warnings = valueWarnings(known, axes.currencies);
  const notes = { ...noNotes(), ...warned(warnings) };
  // A table that gets nothing, because the source has nothing for it, is not left empty.
  const reached = new Set<string>();
  read.progress.expect(axes.size);

  async function* copies() {
    for (const routes of inBatches(routesOf(axes, fromOperator), AT_A_TIME)) {
      const sources = await findSlots(
        read,
        routes.map(({ from }) => from),
      );
      const found = routes.flatMap(({ from, tableId, currency, limitType }) => {
        const source = sources.get(slotKey(from));
        if (!source) return [];
        reached.add(placeKey({ tableId, limitType }));
        const limitName = from.limitType === limitType ? source.limitName : undefined;
        return { tableId, currency, limitType, limitName, settings: source.settings };
      });
      const missing = (routes.length - found.length) * axes.operators.length;
      notes.missing += missing;
      read.progress.advance(missing);
      yield* place(
        read,
        known,
        forEveryOperator(axes.operators, found),
        notes,
        request.rewriteExisting,
      );
    }
    if (reached.size > 0) return;
    const operator = known.operators.get(fromOperator) ?? fromOperator;
    throw new Refusal(400, limitFault('copy.noSource', { operator }));
  }

  const isSource = ({ partnerId, tableId, currency, limitType }: Limit) =>
    partnerId === fromOperator &&
    axes.currencies.some(([from]) => from === currency) &&
    axes.types.some(([from]) => from === limitType) &&
    axes.tables.some(([from]) => from === tableId);

  async function* extras() {
    let count = axes.size - notes.missing - notes.kept - notes.unchanged;
    for await (const limits of extraLimits(read, axes, reached)) {
      refuseTooMany((count += limits.length));
      if (limits.some(isSource))
        Object.assign(notes, warned([...warnings, limitFault('copy.removesSource')]));
      yield limits;
    }
  }

  async function* changes() {
    yield* copies();
    if (request.removeExtraLimits) yield* removals(read, extras());
  }
  return bulkPlan(changes(), notes);
}

const SUMMARY = 'Copy limits as they are to other operators, tables, currencies or types';

export default defineOperation({
  ...bulkOperation('copy', 'copy', SUMMARY, {
    description:
      'For tables, currencies and limit types alike, one source goes to every target, and ' +
      'each of several goes to the same one at the target. It converts no currency, and ' +
      'refuses tables of another game family. `removeExtraLimits` spares a table that gets ' +
      'nothing.',
  }),
  input: copyInput,
  plan: async (read, input) => planCopy(read, await loadKnown(read), input),
});
