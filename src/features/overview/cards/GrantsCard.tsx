import { Typography } from '@mui/material';
import { useTranslate } from 'react-admin';
import { canOpen, type PageRights } from '../../../../core/access';
import { KINDS } from '../../../../domain/grants/columns';
import { REFUSED_HOURS } from '../../../../domain/overview';
import { catalog } from '../../../../resources/catalog';
import { useAllowedPages } from '../../../app/layout/pages';
import { inOwnWords } from '../../../i18n/language';
import { useCount } from '../../../ui/useCount';
import { Amiss } from '../Figures';
import { OverviewCard, type CardProps } from '../OverviewCard';
import { Rows } from '../Rows';

const TONES = { unknown: 'error', refused: 'warning', pending: 'info' } as const;

/** The names of the kinds that were read, if any that this build has was not. */
function onlyCounted(rights?: PageRights): string | undefined {
  const kinds = Object.values(KINDS).filter(({ page }) =>
    catalog.pages.some(({ path, off }) => path === page && !off),
  );
  const read = kinds.filter(({ page }) => !rights || canOpen(rights, page));
  if (read.length === kinds.length) return undefined;
  return [...new Set(read.map(({ label }) => inOwnWords(label)))].join(', ');
}

export function GrantsCard({ page, overview, failure }: CardProps) {
  const [translate, counted] = [useTranslate(), useCount()];
  const pages = useAllowedPages();
  // The server does not know which pages this build leaves out.
  const groups = (overview?.grants ?? []).filter(({ kind }) =>
    pages.some(({ path }) => path === KINDS[kind].page),
  );
  const [worst] = groups;
  const names = onlyCounted(overview?.rights);
  const none = names === undefined ? 'none' : 'noneOfThese';
  const total = groups.reduce((sum, { count }) => sum + count, 0);
  return (
    <OverviewCard name="grants" page={page} failure={failure} linked={!worst}>
      <Amiss
        count={total}
        tone={worst && TONES[worst.delivery]}
        note={translate(`overview.grants.${worst ? 'some' : none}`, { hours: REFUSED_HOURS })}
      />
      {names && (
        <Typography variant="body2" color="textSecondary">
          {translate('overview.grants.only', { names })}
        </Typography>
      )}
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
