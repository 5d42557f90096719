import { saying } from '../../../core/faults/fault';
import { allFields } from '../../../core/fields';
import { asList, asText, valueAt, type Values } from '../../../core/values';
import { STALE_MS, UpdateType } from '../../../domain/currencies/currency';
import { GRANT_KINDS, type GrantKind } from '../../../domain/grants/columns';
import { DEFAULT_TYPE } from '../../../domain/limits/limit';
import type {
  LobbyTable,
  OperatorSummary,
  ProviderState,
  UsedCurrency,
} from '../../../domain/operators';
import { PROVIDER_TABS } from '../../../schemas/operatorProviders';
import type { Work } from '../../context';
import { getRecord, mayView } from '../../store/disclosure';
import { readInPages } from '../../store/pages';
import { findByKeys } from '../../store/query';
import { ADAPTERS, setupProblem } from '../grants/adapters/byKind';
import { ownGrants, termsOf } from '../grants/ledger';
import { mayViewKind } from '../grants/routeOptions';
import { countsBy } from '../limits/counts';
import { isInStep } from './backOperators';
import { operatorFault } from './faults';

// The parts of an operator's page. Each gives undefined to an actor who may not read it.

const GRANTS_SHOWN = 8;

export const mayRead = (work: Work, name: string) => mayView(work, work.context.catalog.get(name));

export async function backOperatorOf(work: Work, operator: Values) {
  if (!mayRead(work, 'engine-operators')) return undefined;
  const copy = (await findByKeys(work, 'engine-operators', [operator.id])).get(operator.id);
  return copy ? { inStep: isInStep(operator, copy) } : null;
}

/** In the lobby's order. Whoever has Operators may read tables' names, for the form's selects. */
export async function lobbyOf(work: Work, operator: Values): Promise<LobbyTable[]> {
  const all = await readInPages(work, 'tables', ['tableId', 'name']);
  const names = new Map(all.map(({ tableId, name }) => [Number(tableId), asText(name)]));
  const own = asList(operator.lobbyOrderTables).map(Number);
  const choice = { partnerId: [Number(operator.id)], limitType: [DEFAULT_TYPE] };
  const counts = mayRead(work, 'limits') ? await countsBy(work, 'tableId', choice) : undefined;
  return (own.length > 0 ? own : [...names.keys()].sort((a, b) => a - b)).flatMap((tableId) => {
    const name = names.get(tableId);
    if (name === undefined) return [];
    return { tableId, name, limits: counts && (counts.get(tableId) ?? 0) };
  });
}

/** As on the Overview, only an Auto rate grows stale. A multiplier is as fresh as its base. */
function rateOf(code: unknown, all: Map<unknown, Values>, depth = 0): UsedCurrency['rate'] {
  const { toEUR, updateType, updated, parentCode } = all.get(code) ?? {};
  if (!(Number(toEUR) > 0)) return 'missing';
  if (updateType === UpdateType.Multiplier && all.has(parentCode) && depth < all.size)
    return rateOf(parentCode, all, depth + 1);
  const isOld = Date.now() - Date.parse(asText(updated)) > STALE_MS;
  return updateType === UpdateType.Auto && isOld ? 'stale' : 'fresh';
}

export async function currenciesOf(work: Work, { id }: Values) {
  if (!mayRead(work, 'limits')) return undefined;
  const counts = await countsBy(work, 'currency', { partnerId: [Number(id)] });
  const read = ['code', 'toEUR', 'updateType', 'updated', 'parentCode'];
  const all = mayRead(work, 'currencies') ? await readInPages(work, 'currencies', read) : undefined;
  const byCode = all && new Map(all.map((currency) => [currency.code, currency]));
  return [...counts]
    .map(([code, limits]): UsedCurrency => ({ code, limits, rate: byCode && rateOf(code, byCode) }))
    .sort((a, b) => a.code.localeCompare(b.code, 'en'));
}

const GRANTING: Partial<Record<string, GrantKind>> = {
  SoftSwiss: 'softswiss',
  'Tom Horn': 'tomhorn',
  Wazdan: 'wazdan',
};

/** The providers that have any setting. One needs a key, and with an address for grants all that those need. */
export function providersOf({ context }: Work, operator: Values): ProviderState[] {
  const fields = allFields(context.catalog.get('operators').fields);
  const has = ({ path }: { path: string }) => Boolean(valueAt(operator, path));

  return ['SoftSwiss', ...PROVIDER_TABS].flatMap((name): ProviderState | [] => {
    const kind = GRANTING[name];
    const needs = kind ? Object.keys(ADAPTERS[kind].needs) : [];
    const own = fields.filter(
      ({ tab, path, children }) => !children[0] && (tab === name || needs.includes(path)),
    );
    if (!own.some(has)) return [];
    const keys = own.filter(({ secret }) => secret);
    const lacksKey = keys.length > 0 && !keys.some(has);
    const fault =
      kind && has({ path: needs[0] ?? '' })
        ? setupProblem(context.settings, kind, operator)
        : lacksKey && operatorFault('ready.noKey', { provider: name });
    return { name, ...(fault && saying(fault)) };
  });
}

async function partnerOf(work: Work, { partnerGroupId: id }: Values) {
  if (!mayRead(work, 'partners')) return undefined;
  return id ? getRecord(work, work.context.catalog.get('partners'), id) : null;
}

async function recentGrants(work: Work, { id }: Values): Promise<OperatorSummary['grants']> {
  const kinds = GRANT_KINDS.filter((kind) => mayViewKind(work.actor, kind));
  if (kinds.length === 0) return undefined;
  const rows = await ownGrants(work)
    .select(['id', 'kind', 'status as delivery', 'createdAt', 'terms'])
    .where('operatorId', '=', Number(id))
    .where('kind', 'in', kinds)
    .orderBy('id', 'desc')
    .limit(GRANTS_SHOWN)
    .execute();
  return rows.map((row) => ({ ...row, terms: termsOf(row) }));
}

async function secretSince({ db }: Work, { id, secretRotatedAt }: Values) {
  if (secretRotatedAt) return asText(secretRotatedAt);
  const first = db
    .selectFrom('sys_audit_items')
    .select((eb) => eb.fn.min('entryId').as('id'))
    .where('resource', '=', 'operators')
    .where('key', '=', asText(id));
  const entry = db.selectFrom('sys_audit_entries').select('at').where('id', '=', first);
  return (await entry.executeTakeFirst())?.at ?? null;
}

export const summaryOf = async (work: Work, operator: Values): Promise<OperatorSummary> => ({
  secretSince: await secretSince(work, operator),
  providers: providersOf(work, operator),
  partner: await partnerOf(work, operator),
  backOperator: await backOperatorOf(work, operator),
  tables: await lobbyOf(work, operator),
  currencies: await currenciesOf(work, operator),
  grants: await recentGrants(work, operator),
});
