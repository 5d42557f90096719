import { asText, type Values } from '../../../core/values';
import { KINDS } from '../../../domain/grants/columns';
import { splitIds } from '../../../domain/grants/readGrant';
import { useCan } from '../../api/authProvider';
import { textOf } from '../../api/calls/loose';
import { useRead } from '../../api/useRead';

export const isOpen = ({ state }: Values) => !/^(completed|cancell?ed)$/i.test(asText(state));

/** The campaigns that players can join, each also as a select's option. */
export function useCampaigns() {
  const hasLedger = useCan('hasLedger');
  const listing = { path: KINDS.campaign.path, query: { delivery: 'delivered' } };
  const { data, failure } = useRead('getAllGrants', listing, { gcTime: 0 });
  const campaigns = (data ?? []).filter(isOpen).map((row) => ({
    // Two operators' campaigns may share a code.
    value: asText(hasLedger ? row.id : row.code),
    label: asText(row.name) || asText(row.code),
    hint: textOf([row.code, row.operatorName].filter(Boolean)),
    naming: { campaign: row.code, ...(hasLedger && { campaignId: row.id }) },
    currencies: splitIds(row.currencies),
    amounts: {
      type: row.type === 'variable' ? row.type : 'regular',
      count: textOf(row.count),
      stake: textOf(row.coinSize),
      value: textOf(row.value),
    },
  }));
  return { campaigns, loading: !data && !failure, failure };
}
