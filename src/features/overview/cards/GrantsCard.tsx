import { useTranslate } from 'react-admin';
import { KINDS } from '../../../../core/grants/columns';
import { REFUSED_HOURS } from '../../../../core/overview';
import { useAllowedPages } from '../../../app/layout/pages';
import { inOwnWords } from '../../../i18n/language';
import { useCount } from '../../../ui/useCount';
import { Amiss } from '../Figures';
import { OverviewCard, type CardProps } from '../OverviewCard';
import { Rows } from '../Rows';

const TONES = { unknown: 'error', refused: 'warning', pending: 'info' } as const;

export function GrantsCard({ page, overview, failure }: CardProps) {
  const [translate, counted] = [useTranslate(), useCount()];
  const pages = useAllowedPages();
  // The server does not know which pages this build leaves out.
  const groups = (overview?.grants ?? []).filter(({ kind }) =>
    pages.some(({ path }) => path === KINDS[kind].page),
  );
  const [worst] = groups;
  const total = groups.reduce((sum, { count }) => sum + count, 0);
  return (
    <OverviewCard name="grants" page={page} failure={failure} linked={!worst}>
      <Amiss
        count={total}
        tone={worst && TONES[worst.delivery]}
        note={translate(`overview.grants.${worst ? 'some' : 'none'}`, { hours: REFUSED_HOURS })}
      />
      <Rows
        rows={groups.map(({ kind, delivery, count }) => ({
          id: `${kind} ${delivery}`,
          to: `${KINDS[kind].page}?${kind}=${delivery}`,
          label: inOwnWords(KINDS[kind].label),
          hint: counted(`overview.grants.${kind === 'campaign' ? 'campaigns' : 'count'}`, count),
          state: translate(`grantLedger.delivery.${delivery}`),
          tone: TONES[delivery],
        }))}
      />
    </OverviewCard>
  );
}
