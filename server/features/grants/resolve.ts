import { Exact } from '../../../core/exact';
import { coreFault, type Fault, type Faults } from '../../../core/faults/fault';
import { finderOf } from '../../../core/keys';
import { plainDigits } from '../../../core/numbers';
import { asText, isBlank, type Values } from '../../../core/values';
import { DEFAULT_DIGITS } from '../../../domain/currencies/currency';
import { contentFault } from '../../../domain/faults';
import {
  KINDS,
  MASK,
  withOptionalOperator,
  type Column,
  type GrantKind,
  type Terms,
} from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import { quoted, readGrant, readSpinValue } from '../../../domain/grants/readGrant';
import { SECRET_FIELDS, secretsOf } from '../../../domain/operators';
import type { Work } from '../../context';
import { needGame, NO_GAME } from '../../outbound/game';
import { forEachPaced } from '../../pace';
import { readInPages } from '../../store/pages';
import type { TermFault } from './adapters/adapter';
import { ADAPTERS, setupProblem } from './adapters/byKind';
import type { Promotion } from './budget';

export type Resolved = Terms & { operatorId: number };

export async function gamesOf(work: Work, providerId: string): Promise<Values[]> {
  const games = await readInPages(work, 'provider-games', [
    'providerId',
    'gameId',
    'name',
    'tableId',
  ]);
  return games.filter((game) => game.providerId === providerId);
}

async function loadLookups(work: Work, kind: GrantKind) {
  const { settings } = work.context;
  const needed = Object.keys(ADAPTERS[kind].needs).map((path) => path.replace(/\..*/, ''));
  // A number is an id, and text a secret.
  const operators = new Map<unknown, { id: number; problem?: Fault }>();
  await forEachPaced(
    await readInPages(work, 'operators', ['name', ...SECRET_FIELDS, ...needed]),
    (each) => {
      const operator = { id: Number(each.id), problem: setupProblem(settings, kind, each) };
      operators.set(operator.id, operator).set(each.secret, operator);
      // A previous secret never stands in for another operator's present one.
      for (const secret of secretsOf(each))
        if (!operators.has(secret)) operators.set(secret, operator);
    },
  );
  const currencies = await readInPages(work, 'currencies', ['code', 'fractionDigits', 'toEUR']);
  const games = new Map<unknown, Set<string>>();
  for (const { tableId, gameId } of await gamesOf(work, kind)) {
    games.set(tableId, (games.get(tableId) ?? new Set<string>()).add(asText(gameId)));
  }
  const currencyNamed = finderOf(currencies, ({ code }) => asText(code));
  return { operators, currencyNamed, games, ownTables: work.actor.scope.table?.map(String) };
}

type Lookups = Awaited<ReturnType<typeof loadLookups>>;

/** Fills in the operator's id, the currency's own spelling and the provider's game. */
function* complete(
  kind: GrantKind,
  lookups: Lookups,
  terms: Terms,
  promotion?: Promotion,
): Generator<TermFault> {
  const { secret, operatorId, tableId } = terms;
  const operator = lookups.operators.get(operatorId ?? secret ?? promotion?.operatorId);
  const missing = secret
    ? grantFault('grant.unknownSecret')
    : coreFault('record.missing', { noun: 'operator', id: String(operatorId) });
  const isAnother = promotion && operator && operator.id !== promotion.operatorId;
  const own = operator ? operator.problem : missing;
  const problem = isAnother ? grantFault('promotion.otherOperator', { name: promotion.name }) : own;
  if (problem) yield [secret ? 'secret' : 'operatorId', problem];
  // `delete` would treble the object's size.
  if (secret) terms.secret = undefined;
  terms.operatorId = operator?.id;

  const currency = lookups.currencyNamed(terms.currency);
  const code = quoted(terms.currency);
  if (currency) terms.currency = asText(currency.code);
  else if (code) yield ['currency', contentFault('currency.missing', { code })];
  else yield ['currency', grantFault('grant.noCurrency')];
  const digits = Number(currency?.fractionDigits ?? DEFAULT_DIGITS);
  for (const term of ['stake', 'value'] as const) {
    const amount = terms[term] ?? 0;
    if (currency && !Number.isInteger(amount) && new Exact(amount).decimalPlaces() > digits) {
      const params = { amount: plainDigits(amount), code: terms.currency, digits };
      yield [term, grantFault('grant.decimals', params)];
    }
  }

  // The game of chips is one of the studio's tables.
  if (kind === 'chips' && lookups.ownTables?.includes(terms.game ?? '') === false)
    yield [
      'game',
      coreFault('record.missing', { noun: 'table', id: quoted(terms.game ?? '') ?? MASK }),
    ];

  if (tableId === undefined) return;
  const [game, another] = lookups.games.get(tableId) ?? [];
  terms.game = game;
  if (!game || another) {
    const key = game ? 'grant.severalGames' : 'grant.noGame';
    yield ['tableId', grantFault(key, { provider: KINDS[kind].label, table: tableId })];
  }
}

/** What a call says for all its rows. */
export interface Charging {
  promotion?: Promotion;
  spinValueEUR?: number;
}

/** Takes a form's or a row's value per spin. A promotion's grant needs one if nothing else tells its cost. */
export function valuing(
  terms: Terms,
  given: unknown,
  rate: unknown,
  { promotion, spinValueEUR }: Charging,
): Fault | undefined {
  const { value = terms.spinValueEUR ?? spinValueEUR, problem } = isBlank(given)
    ? {}
    : readSpinValue(given);
  if (problem) return problem;
  if (value) terms.spinValueEUR = value;
  const isPlain = Number(rate) > 0 && terms.betLevel === undefined;
  if (!promotion || isPlain || value) return undefined;
  return terms.betLevel
    ? grantFault('promotion.betLevel')
    : grantFault('promotion.noRate', { code: terms.currency });
}

/** Gives the check of one form or row: the shared rules, and then what needs stored data. */
export async function grantChecker(
  work: Work,
  kind: GrantKind,
  declared: readonly Column[],
  charging: Charging,
) {
  const [adapter, { settings }, { promotion }] = [ADAPTERS[kind], work.context, charging];
  if (adapter.needsGame?.()) needGame(settings);
  const lookups = await loadLookups(work, kind);
  const columns = promotion ? withOptionalOperator(declared) : declared;
  return (values: Values): { terms: Resolved } | { problems: Faults } => {
    const { terms, problems } = readGrant(columns, values);
    if (Object.keys(problems).length > 0) return { problems };
    const faults = [
      ...complete(kind, lookups, terms, promotion),
      ...(adapter.faults?.(terms) ?? []),
    ];
    if (adapter.needsGame?.(terms) && !settings.gameUrl) faults.push(['type', NO_GAME]);
    const currency = lookups.currencyNamed(terms.currency);
    const unvalued = currency && valuing(terms, values.spinValueEUR, currency.toEUR, charging);
    if (unvalued) faults.push(['spinValueEUR', unvalued]);
    for (const [term, fault] of faults) {
      problems[columns.find((column) => column.term === term)?.name ?? term] = fault;
    }
    return Object.keys(problems).length > 0 ? { problems } : { terms: terms as Resolved };
  };
}
