import { useTranslate } from 'react-admin';
import { Exact } from '../../../core/exact';
import { withThousands } from '../../../core/numbers';
import { asText, type Values } from '../../../core/values';
import { CAMPAIGNS_PAGE, type CampaignSummary } from '../../../domain/campaigns/wire';
import { useRead, type ReadOptions } from '../../api/useRead';
import { formatCount } from '../../ui/format';

export const campaignPage = (id: unknown) => `${CAMPAIGNS_PAGE}/${asText(id)}`;

/** To the cent. What costs anything never reads as nothing. */
export function inCents(amount: string | number): string {
  const exact = new Exact(amount);
  const digits =
    exact.isZero() || exact.abs().gte('0.005')
      ? exact.toFixed(2)
      : exact.toSignificantDigits(1).toFixed();
  return withThousands(digits);
}

export const inEuros = (amount: string | number) => `${inCents(amount)} EUR`;

/** `translate` for these texts. A `count` picks the plural and gets separators. */
export function useText() {
  const translate = useTranslate();
  return (name: string, { count, ...values }: Values & { count?: number } = {}) =>
    translate(`campaigns.${name}`, {
      ...values,
      ...(count !== undefined && { smart_count: count, count: formatCount(count) }),
    });
}

/** It is read again with the lists of grants. */
export const useSummary = (id: unknown, options: ReadOptions<CampaignSummary> = {}) =>
  useRead('getCampaignSummary', id, {
    key: ['grants', 'getList', 'campaign', asText(id)],
    enabled: asText(id) !== '',
    gcTime: 0,
    ...options,
  });
