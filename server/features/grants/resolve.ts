import { finderOf } from '../../../core/keys';
import { DEFAULT_DIGITS } from '../../../domain/currencies/currency';
import { Exact } from '../../../core/exact';
import { KINDS, type Column, type GrantKind, type Terms } from '../../../domain/grants/columns';
import { quoted, readGrant } from '../../../domain/grants/readGrant';
import { plainDigits } from '../../../core/numbers';
import { asText, type Problems, type Values } from '../../../core/values';
import type { Work } from '../../context';
import { readAll } from '../../store/query';
import { needGame, NO_GAME } from '../../outbound/game';
import type { Fault } from './adapters/adapter';
import { ADAPTERS, setupProblem } from './adapters/byKind';

export type Resolved = Terms & { operatorId: number };

export async function gamesOf(work: Work, providerId: string): Promise<Values[]> {
  const games = await readAll(work, work.context.catalog.get('provider-games'));
  return games.filter((game) => game.providerId === providerId);
}

async function loadLookups(work: Work, kind: GrantKind) {
  const { catalog, settings } = work.context;
  const operators = (await readAll(work, catalog.get('operators'))).map((operator) => ({
    id: Number(operator.id),
    secret: operator.secret,
    problem: setupProblem(settings, kind, operator),
  }));
  const currencies = await readAll(work, catalog.get('currencies'), ['code', 'fractionDigits']);
  const games = new Map<unknown, Set<string>>();
  for (const { tableId, gameId } of await gamesOf(work, kind)) {
    games.set(tableId, (games.get(tableId) ?? new Set<string>()).add(asText(gameId)));
  }
  return {
    // A number is an id, and text a secret.
    operators: new Map(
      operators.flatMap((each) => [each.id, each.secret].map((key) => [key, each] as const)),
    ),
    currencyNamed: finderOf(currencies, ({ code }) => asText(code)),
    games,
  };
}

type Lookups = Awaited<ReturnType<typeof loadLookups>>;

/** Fills in the operator's id, the currency's own spelling and the provider's game. */
function* complete(kind: GrantKind, lookups: Lookups, terms: Terms): Generator<Fault> {
  const { secret, operatorId, tableId } = terms;
  const operator = lookups.operators.get(operatorId ?? secret);
  const missing = secret ? 'No operator has this secret' : `There is no operator ${operatorId}`;
  const problem = operator ? operator.problem : missing;
  if (problem) yield [secret ? 'secret' : 'operatorId', problem];
  delete terms.secret;
  terms.operatorId = operator?.id;

  const currency = lookups.currencyNamed(terms.currency);
  if (currency) terms.currency = asText(currency.code);
  else yield ['currency', `There is no currency${quoted(terms.currency)}`];
  const digits = Number(currency?.fractionDigits ?? DEFAULT_DIGITS);
  for (const term of ['stake', 'value'] as const) {
    const amount = terms[term] ?? 0;
    if (currency && new Exact(amount).decimalPlaces() > digits) {
      yield [
        term,
        `${plainDigits(amount)} has more decimals than ${terms.currency} has (${digits})`,
      ];
    }
  }

  if (tableId === undefined) return;
  const [game, another] = lookups.games.get(tableId) ?? [];
  terms.game = game;
  if (!game || another) {
    const how = game ? 'several' : 'no';
    yield [
      'tableId',
      `Provider Games has ${how} ${KINDS[kind].label} games with Table ID ${tableId}`,
    ];
  }
}

/** Gives the check of one form or row: the shared rules, and then what needs stored data. */
export async function grantChecker(work: Work, kind: GrantKind, columns: readonly Column[]) {
  const [adapter, { settings }] = [ADAPTERS[kind], work.context];
  if (adapter.needsGame?.()) needGame(settings);
  const lookups = await loadLookups(work, kind);
  return (values: Values): { terms: Resolved } | { problems: Problems } => {
    const { terms, problems } = readGrant(columns, values);
    if (Object.keys(problems).length > 0) return { problems };
    const faults = [...complete(kind, lookups, terms), ...(adapter.faults?.(terms) ?? [])];
    if (adapter.needsGame?.(terms) && !settings.gameUrl) faults.push(['type', NO_GAME]);
    for (const [term, text] of faults) {
      problems[columns.find((column) => column.term === term)?.name ?? term] = text;
    }
    return Object.keys(problems).length > 0 ? { problems } : { terms: terms as Resolved };
  };
}
