import type { Filter } from '../../../core/resource';
import { boundsOf } from '../../api/periods';
import { useLabels } from '../entity';
import PeriodFilter from '../inputs/PeriodFilter';
import type { FilterDraft } from './useFilterDraft';

type Props = Pick<FilterDraft, 'draft' | 'problems' | 'change'> & { filters: Filter[] };

/** A resource's date filter, or the two ends of its period. */
export default function DateFilters({ filters, draft, problems, change }: Props) {
  const { own } = useLabels();
  const labels = new Map(filters.map(({ name, label }) => [name, own(`filters.${name}`, label)]));
  return (
    <PeriodFilter
      bounds={boundsOf({ filters })}
      values={draft}
      inputOf={({ name }) => ({ label: labels.get(name), error: problems[name] })}
      onChange={(values) => {
        for (const filter of filters) change(filter, values[filter.name]);
      }}
    />
  );
}
