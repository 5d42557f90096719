import { saying, sentences, type Fault } from '../../../core/faults/fault';
import { findField } from '../../../core/fields';
import { asText, type Values } from '../../../core/values';
import { STALE_DAYS } from '../../../domain/currencies/currency';
import { WALLET_FIELDS, type CheckName, type Readiness } from '../../../domain/operators';
import type { Work } from '../../context';
import { addressProblem } from '../../outbound/providerCall';
import { operatorFault } from './faults';
import { backOperatorOf, currenciesOf, lobbyOf, mayRead, providersOf } from './summary';
import { withoutQuery } from './wallet';

const NAMES_SHOWN = 5;

interface Verdict {
  /** What is missing, if anything is. */
  lacks: Fault[];
  otherwise: Fault;
  link: string;
}

/** Gives nothing to an actor who may not read what it looks at. */
type Checker = (work: Work, operator: Values) => Verdict | undefined | Promise<Verdict | undefined>;

const pageOf = ({ id }: Values) => `/operators/${asText(id)}`;
const formOf = (operator: Values, tab: string) =>
  `${pageOf(operator)}?edit=${encodeURIComponent(tab)}`;

const few = (names: string[]) =>
  names.length > NAMES_SHOWN ? [...names.slice(0, NAMES_SHOWN), '…'] : names;

const wallet: Checker = ({ context: { catalog, settings } }, operator) => {
  const labelOf = (path: string) => findField(catalog.get('operators').fields, path)?.label ?? path;
  const blank = WALLET_FIELDS.filter((path) => !operator[path]).map(labelOf);
  const unfit = WALLET_FIELDS.filter((path) => operator[path]).flatMap((path) => {
    const cause = addressProblem(withoutQuery(operator[path]), settings.outboundAllow);
    return cause ? operatorFault('ready.badAddress', { field: labelOf(path), cause }) : [];
  });
  return {
    lacks: blank[0] ? [operatorFault('ready.walletLacks', { field: blank }), ...unfit] : unfit,
    otherwise: operatorFault('ready.wallet'),
    link: formOf(operator, 'URLs'),
  };
};

const secret: Checker = (_, operator) => ({
  lacks: operator.secret ? [] : [operatorFault('ready.noSecret')],
  otherwise: operatorFault('ready.secret'),
  link: `${pageOf(operator)}?do=rotate`,
});

const backOperator: Checker = async (work, operator) => {
  const copy = await backOperatorOf(work, operator);
  if (copy === undefined) return undefined;
  return {
    lacks: copy?.inStep ? [] : [operatorFault(copy ? 'ready.staleCopy' : 'ready.noCopy')],
    otherwise: operatorFault('ready.copy'),
    link: copy?.inStep ? `/engine-operators?open=${asText(operator.id)}` : '/operators',
  };
};

const limits: Checker = async (work, operator) => {
  if (!mayRead(work, 'limits')) return undefined;
  const tables = await lobbyOf(work, operator);
  const otherwise = operatorFault('ready.limits');
  if (tables.length === 0) {
    // To someone with only some tables, that says nothing about the lobby.
    if (work.actor.scope.table) return undefined;
    return { lacks: [operatorFault('ready.noTables')], otherwise, link: '/tables' };
  }
  const bare = tables.filter((table) => !table.limits);
  const names = few(bare.map(({ name, tableId }) => `${name} (${tableId})`));
  return {
    lacks: bare[0] ? [operatorFault('ready.limitsLack', { count: bare.length, names })] : [],
    otherwise,
    link: `/limits/coverage?operator=${asText(operator.id)}`,
  };
};

const rates: Checker = async (work, operator) => {
  const used = mayRead(work, 'currencies') ? await currenciesOf(work, operator) : undefined;
  if (!used) return undefined;
  const codes = used.flatMap(({ code, rate }) => (rate === 'fresh' ? [] : code));
  const [first] = codes;
  return {
    lacks: first ? [operatorFault('ready.ratesLack', { days: STALE_DAYS, names: few(codes) })] : [],
    otherwise: operatorFault('ready.rates'),
    link: first ? `/currencies?open=${encodeURIComponent(first)}` : '/currencies',
  };
};

const providers: Checker = (work, operator) => {
  const all = providersOf(work, operator);
  return {
    lacks: all.flatMap(({ fault }) => fault ?? []),
    otherwise: operatorFault(all[0] ? 'ready.providers' : 'ready.noProviders'),
    link: formOf(operator, all.find(({ fault }) => fault)?.name ?? ''),
  };
};

const CHECKERS = { wallet, secret, backOperator, limits, rates, providers };

export async function readinessOf(work: Work, operator: Values): Promise<Readiness> {
  const [items, unchecked]: [Readiness['items'], CheckName[]] = [[], []];
  if (operator.suspended) {
    const link = `${pageOf(operator)}?do=resume`;
    items.push({
      name: 'suspension',
      ok: false,
      ...saying(operatorFault('ready.suspended')),
      link,
    });
  }
  for (const [name, check] of Object.entries(CHECKERS) as [CheckName, Checker][]) {
    const verdict = await check(work, operator);
    const isCutShort = work.actor.scope.table && ['limits', 'rates'].includes(name);
    if (!verdict || isCutShort) unchecked.push(name);
    if (!verdict) continue;
    const { lacks, otherwise, link } = verdict;
    const fault = lacks[1] ? sentences(lacks) : (lacks[0] ?? otherwise);
    items.push({ name, ok: lacks.length === 0, ...saying(fault), link });
  }
  const isWell = items.every(({ ok }) => ok);
  return { ready: isWell && unchecked.length > 0 ? null : isWell, items, unchecked };
}
