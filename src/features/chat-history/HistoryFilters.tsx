import { CheckboxInput, SelectInput } from '../../../core/fields/choice/view';
import DateInput from '../../../core/fields/date/DateInput';
import { TextInput } from '../../../core/fields/text/view';
import type { Filter } from '../../../core/resource';
import { FilterForm } from '../../crud/list/FilterForm';
import { fieldOfFilter, useFilterDraft } from '../../crud/list/useFilterDraft';
import { useLabels } from '../../crud/useLabels';
import { useDebugTools } from '../../ui/useDebugTools';

const SELECTS: Partial<Record<string, string>> = { partners: 'operators', tableIds: 'tables' };

export function HistoryFilters() {
  const { own } = useLabels();
  const rawValues = useDebugTools();
  const { filters, draft, problems, unsearched, change, search, reset } = useFilterDraft();

  function inputFor(filter: Filter) {
    const { name } = filter;
    const input = {
      field: fieldOfFilter(filter),
      label: own(`filters.${name}`, filter.label),
      value: draft[name],
      error: problems[name],
      onChange: (value: unknown) => change(filter, value),
    };
    const reference = SELECTS[name];
    if (reference)
      return (
        <SelectInput
          key={name}
          {...input}
          field={{ ...input.field, reference }}
          rawValues={rawValues}
        />
      );
    if (filter.range) return <DateInput key={name} {...input} edge={filter.range} />;
    if (input.field.kind !== 'boolean') return <TextInput key={name} {...input} />;
    return (
      <CheckboxInput key={name} {...input} onChange={(on) => change(filter, on || undefined)} />
    );
  }

  return (
    <FilterForm inputWidth={225} unsearched={unsearched} onSearch={search} onReset={reset}>
      {filters.map(inputFor)}
    </FilterForm>
  );
}
