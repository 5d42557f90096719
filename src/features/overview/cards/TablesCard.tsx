import { useTranslate } from 'react-admin';
import { asText } from '../../../../core/values';
import { filteredList } from '../../../crud/list/filteredList';
import { useDealerNames, useTableStatuses } from '../../live/polls';
import { Figures } from '../Figures';
import { OverviewCard, type CardProps } from '../OverviewCard';
import { Rows } from '../Rows';

const TONES = { open: 'success', closed: 'warning', unknown: 'error' } as const;
/** What needs a look comes first. */
const ORDER = ['unknown', 'closed', 'open'];

function stateOf(status: unknown): keyof typeof TONES {
  if (typeof status !== 'string') return 'unknown';
  return status === 'closed' ? 'closed' : 'open';
}

export function TablesCard({ page, overview, failure }: CardProps) {
  const translate = useTranslate();
  const [statuses, croupiers] = [useTableStatuses(), useDealerNames()];
  const tables = (overview?.tables ?? [])
    .map((table) => ({ ...table, state: stateOf(statuses.data?.[table.tableId]) }))
    .sort((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state));
  const figures = Object.entries(TONES)
    .map(([state, tone]) => ({
      value: tables.filter((table) => table.state === state).length,
      label: translate(`overview.tables.count.${state}`),
      tone,
    }))
    .filter(({ value, tone }) => value > 0 || tone !== TONES.unknown);

  return (
    <OverviewCard
      name="tables"
      page={page}
      failure={failure ?? statuses.failure}
      loading={!statuses.data}
    >
      <Figures
        figures={figures}
        note={croupiers.failure && translate('tables.namesFailed', { cause: croupiers.failure })}
      />
      <Rows
        asTiles
        first={12}
        rows={tables.map(({ tableId, name, state }) => ({
          id: tableId,
          to: filteredList(page, { tableId }),
          label: name,
          hint: [tableId, asText(croupiers.data?.[tableId])].filter(Boolean).join(' · '),
          state: translate(`tables.state.${state}`),
          tone: TONES[state],
        }))}
      />
    </OverviewCard>
  );
}
