import { useTranslate } from 'react-admin';
import { filteredList } from '../../../crud/list/filteredList';
import { Amiss } from '../Figures';
import { OverviewCard, type CardProps } from '../OverviewCard';
import { Rows } from '../Rows';

export function UnlimitedCard({ page, overview, failure }: CardProps) {
  const translate = useTranslate();
  const tables = overview?.unlimited ?? [];
  return (
    <OverviewCard name="unlimited" page="/limits/coverage" failure={failure}>
      <Amiss
        count={tables.length}
        tone="warning"
        note={translate(`overview.unlimited.${tables.length > 0 ? 'some' : 'none'}`)}
      />
      <Rows
        rows={tables.map(({ tableId, name }) => ({
          id: tableId,
          to: filteredList(page, { tableId }),
          label: name,
          hint: tableId,
          state: translate('overview.unlimited.state'),
          tone: 'warning',
        }))}
      />
    </OverviewCard>
  );
}
