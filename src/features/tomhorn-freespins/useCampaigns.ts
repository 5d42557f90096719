import { KINDS } from '../../../domain/grants/columns';
import { splitIds } from '../../../domain/grants/readGrant';
import { asText, isObject, type Values } from '../../../core/values';
import { MAX_PAGE_SIZE } from '../../../core/wire';
import { useQuery } from '@tanstack/react-query';
import { useCapability } from '../../api/capabilities';
import { request } from '../../api/http';
import { itemsOf, textOf } from '../grants/rows';

export const isOpen = ({ state }: Values) => !/^(completed|cancell?ed)$/i.test(asText(state));

/** The ledger may hold more campaigns than one call gives. An existing back end takes no paging. */
async function loadAll(bundled: boolean, signal: AbortSignal): Promise<Values[]> {
  const found: unknown[] = [];
  for (;;) {
    const page = { delivery: 'delivered', limit: MAX_PAGE_SIZE, offset: found.length };
    const reply = await request(KINDS.campaign.path, { query: bundled ? page : {}, signal });
    const items = itemsOf(reply) ?? [];
    found.push(...items);
    if (!bundled || items.length < MAX_PAGE_SIZE) return found.filter(isObject);
  }
}

/** The campaigns that players can join, each also as a select's option. */
export function useCampaigns() {
  const bundled = useCapability('grants');
  const {
    data = [],
    isLoading,
    error,
  } = useQuery({
    queryKey: ['grants', 'openCampaigns'],
    queryFn: ({ signal }) => loadAll(bundled, signal),
    gcTime: 0,
  });
  const campaigns = data.filter(isOpen).map((row) => ({
    // Two operators' campaigns may share a code.
    value: asText(bundled ? row.id : row.code),
    label: asText(row.name) || asText(row.code),
    hint: textOf([row.code, row.operatorName].filter(Boolean)),
    naming: { campaign: row.code, ...(bundled && { campaignId: row.id }) },
    currencies: splitIds(row.currencies),
    amounts: {
      type: row.type === 'variable' ? row.type : 'regular',
      count: textOf(row.count),
      stake: textOf(row.coinSize),
      value: textOf(row.value),
    },
  }));
  return { campaigns, loading: isLoading, failure: error?.message };
}
