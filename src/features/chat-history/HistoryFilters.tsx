import { CheckboxInput } from '../../../core/fields/choice/view';
import DateInput from '../../../core/fields/date/DateInput';
import { TextInput } from '../../../core/fields/text/view';
import type { Filter } from '../../../core/resource';
import { useEntity } from '../../crud/entity';
import type { InputProps } from '../../crud/inputs/InputProps';
import { OptionSelect } from '../../crud/inputs/OptionSelect';
import { FilterForm } from '../../crud/list/FilterForm';
import { fieldOfFilter, useFilterDraft } from '../../crud/list/useFilterDraft';
import { useLabels } from '../../crud/useLabels';
import { useResourceOptions } from '../../crud/useOptions';
import { useDebugTools } from '../../ui/useDebugTools';

const SELECTS: Partial<Record<string, string>> = { partners: 'operators', tableIds: 'tables' };

function RecordsSelect({ field, resource, ...input }: InputProps & { resource: string }) {
  const { options = [], isLoading, error } = useResourceOptions(useEntity().catalog.get(resource));
  return (
    <OptionSelect
      {...input}
      field={{ ...field, reference: resource }}
      rawValues={useDebugTools()}
      options={options}
      loading={isLoading}
      failure={error?.message}
      maxShown={300}
    />
  );
}

export function HistoryFilters() {
  const { own } = useLabels();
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
    const resource = SELECTS[name];
    if (resource) return <RecordsSelect key={name} {...input} resource={resource} />;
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
