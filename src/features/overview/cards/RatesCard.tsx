import { useLocale, useTranslate } from 'react-admin';
import { STALE_DAYS } from '../../../../domain/currencies/currency';
import { serverNow } from '../../../api/serverClock';
import { recordLink } from '../../../crud/tools/recordLink';
import { describeAge } from '../../../ui/describeAge';
import { Amiss } from '../Figures';
import { OverviewCard, type CardProps } from '../OverviewCard';
import { Rows } from '../Rows';

export function RatesCard({ page, overview, failure }: CardProps) {
  const [translate, locale] = [useTranslate(), useLocale()];
  const { auto = 0, stale = [] } = overview?.rates ?? {};
  return (
    <OverviewCard name="rates" page={page} failure={failure}>
      <Amiss
        count={stale.length}
        tone="warning"
        note={translate(`overview.rates.${auto === 0 ? 'noAuto' : stale[0] ? 'some' : 'none'}`, {
          days: STALE_DAYS,
        })}
      />
      <Rows
        rows={stale.map(({ code, fullName, updated }) => ({
          id: code,
          to: recordLink(page, code),
          label: code,
          hint: fullName,
          state: describeAge(serverNow() - Date.parse(updated), locale),
          tone: 'warning',
        }))}
      />
    </OverviewCard>
  );
}
