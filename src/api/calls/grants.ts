import { plain } from '../../../core/faults/fault';
import { failureIn, itemsOf } from '../../../core/loose';
import { asText, isObject, pick, type Values } from '../../../core/values';
import { MAX_PAGE_SIZE } from '../../../core/wire';
import type { FormKind } from '../../../domain/grants/columns';
import type { AddResult, DeliveryCounts } from '../../../domain/grants/wire';
import { inOwnWords } from '../../i18n/language';
import { ApiError } from '../ApiError';
import { post, request, type Call } from '../http';
import { withDates } from '../periods';
import type { Batch, Import } from './grantImports';

/** A provider's list, or `/grants` for the ledger. */
interface Listing {
  path: string;
  query: Values;
  onProgress?: (done: number, total: number) => void;
}

/** What the server asks before it grants, by the option that says yes. */
export type Question = 'repeat' | 'idIsExact';

interface Grant {
  path: string;
  /** Its `chargedTo` is the record of `/campaigns` that pays. */
  body: Values;
  confirmed?: Question;
}

/** An add or an assign. `errors` and `repeats` have the players who were left out. */
export type Granted = AddResult & { errors?: unknown[]; repeats?: unknown[] };

interface Cancel {
  path: string;
  kind: FormKind;
  row: Values;
}

/** How an existing back end is told which grant to cancel. */
const NAMING: Record<FormKind, (row: Values) => Values> = {
  wazdan: (row) => pick(row, ['operatorId', 'playerId', 'txId']),
  altente: (row) => pick(row, ['operatorId', 'referenceId']),
  softswiss: (row) => pick(row, ['issueId', 'token']),
  campaign: ({ code }) => ({ campaignCode: code ?? undefined }),
};

const LEDGER_NAMING: typeof NAMING = {
  ...NAMING,
  softswiss: (row) => pick(row, ['issueId']),
  // Two operators' campaigns may share a code.
  campaign: (row) => ({ ...NAMING.campaign(row), campaignId: row.id }),
};

async function getGrants({ path, query }: Listing, call: Call) {
  const reply = await request(path, { ...call, query: withDates(query) });
  const { message, pagination, counts } = isObject(reply) ? reply : ({} as Values);
  const items = itemsOf(reply);
  const failure = items?.length ? undefined : failureIn(reply);
  if (failure) throw new Error(failure);
  if (!items && !message)
    throw new Error(inOwnWords(plain('The server did not answer %{path} with a list.', { path })));
  const rows = (items ?? []).filter(isObject);
  return {
    rows: rows.map((row): Values => ({ id: row._id, ...row })),
    total: isObject(pagination) ? Number(pagination.totalCount) : rows.length,
    counts: counts as DeliveryCounts | undefined,
    /** Why there are no rows, if the back end says. */
    message: asText(message),
  };
}

/** An existing back end may report a refusal with a status of success. */
async function order(path: string, body: Values, call: Call): Promise<void> {
  const message = failureIn(await post(path, body, { ...call, command: true }));
  if (message) throw new ApiError(400, { message });
}

const imports = () => import('./grantImports');

export const existing = {
  getGrants,
  /** It answers all rows at once, and knows neither a status nor a delivery. */
  async getAllGrants({ path, query }: Listing, call: Call) {
    const known = { ...query, status: undefined, delivery: undefined };
    return (await getGrants({ path, query: known }, call)).rows;
  },
  async getGames(path: string, call: Call) {
    const reply = await request(path, call);
    const failure = failureIn(reply);
    if (failure) throw new Error(failure);
    return itemsOf(reply) ?? [];
  },
  async addGrant({ path, body }: Grant, call: Call): Promise<Granted> {
    await order(path, body, call);
    return { delivery: 'delivered', message: '' };
  },
  cancelGrant: ({ path, kind, row }: Cancel, call: Call) => order(path, NAMING[kind](row), call),
  importGrants: async (input: Import, call: Call) => (await imports()).sendToExisting(input, call),
};

export const bundled = {
  async getAllGrants({ path, query, onProgress }: Listing, call: Call) {
    const found = new Map<unknown, Values>();
    for (let offset = 0; ;) {
      const page = { ...query, limit: MAX_PAGE_SIZE, offset };
      const { rows, total } = await getGrants({ path, query: page }, call);
      for (const row of rows) found.set(row.id, row);
      onProgress?.(found.size, total);
      offset += rows.length;
      if (rows.length === 0 || offset >= total) return [...found.values()];
    }
  },
  addGrant({ path, body: { chargedTo, ...body }, confirmed }: Grant, call: Call) {
    const query = { campaign: chargedTo, ...(confirmed === 'repeat' && { repeat: true }) };
    const sent = confirmed === 'idIsExact' ? { ...body, idIsExact: true } : body;
    return post(path, sent, { ...call, command: true, query }) as Promise<Granted>;
  },
  cancelGrant: ({ path, kind, row }: Cancel, call: Call) =>
    order(path, LEDGER_NAMING[kind](row), call),
  settleGrants: (body: { as: string; ids: unknown[] }, call: Call) =>
    post('/grants/settle', body, call),
  importGrants: async (input: Import, call: Call) => (await imports()).sendToLedger(input, call),
  getImportNews: async (batch: Batch, call: Call) => (await imports()).askAfter(batch, call),
  /** Each grant is stored with its delivery, so lists are paged and a repeat is known. */
  hasLedger: true,
};
