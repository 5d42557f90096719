import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { describeFields } from '../../../core/fields';
import { readInput } from '../../../core/input';
import type { Edge } from '../../../core/moments';
import type { Filter } from '../../../core/resource';
import { asText, type Problems } from '../../../core/values';
import { useEntity } from '../../crud/entity';
import { CheckboxInput } from '../../../core/fields/choice/view';
import DateInput from '../../../core/fields/date/DateInput';
import type { InputProps } from '../../crud/inputs/InputProps';
import { OptionSelect } from '../../crud/inputs/OptionSelect';
import { TextInput } from '../../../core/fields/text/view';
import { FilterForm } from '../../crud/list/FilterForm';
import { fieldOfFilter, useFilterDraft } from '../../crud/list/useFilterDraft';
import { useLabels } from '../../crud/useLabels';
import { useResourceOptions } from '../../crud/useOptions';
import { useDebugTools } from '../../ui/useDebugTools';

// The API also takes days and numbers here, so the resource declares both as text.
const moment = (title: string) => ({ type: 'string', format: 'date-time', title });
const PERIOD = describeFields(
  { properties: { startDate: moment('From'), endDate: moment('To') } },
  {},
);

export const EDGES: Record<string, Edge> = { startDate: 'start', endDate: 'end' };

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
  const translate = useTranslate();
  const { own, phrase } = useLabels();
  const { filters, draft, problems, unsearched, change, search, reset } = useFilterDraft();
  const [periodProblems, setPeriodProblems] = useState<Problems>({});

  function checkAndSearch() {
    const { values, faults } = readInput(PERIOD, draft, 'text');
    const found: Problems = Object.fromEntries(faults.map((fault) => [fault.path, phrase(fault)]));
    if (values.endDate && asText(values.endDate) < asText(values.startDate))
      found.endDate = translate('chatHistory.backwards');
    setPeriodProblems(found);
    return Object.keys(found).length === 0 && search();
  }

  function inputFor(filter: Filter) {
    const { name } = filter;
    const period = PERIOD.find((field) => field.name === name);
    const input = {
      field: period ?? fieldOfFilter(filter),
      label: own(`filters.${name}`, filter.label),
      value: draft[name],
      error: periodProblems[name] ?? problems[name],
      onChange: (value: unknown) => change(filter, value),
    };
    const resource = SELECTS[name];
    if (resource) return <RecordsSelect key={name} {...input} resource={resource} />;
    if (period) return <DateInput key={name} {...input} edge={EDGES[name]} />;
    if (input.field.kind !== 'boolean') return <TextInput key={name} {...input} />;
    return (
      <CheckboxInput key={name} {...input} onChange={(on) => change(filter, on || undefined)} />
    );
  }

  return (
    <FilterForm
      inputWidth={225}
      unsearched={unsearched}
      onSearch={checkAndSearch}
      onReset={() => {
        setPeriodProblems({});
        reset();
      }}
    >
      {filters.map(inputFor)}
    </FilterForm>
  );
}
