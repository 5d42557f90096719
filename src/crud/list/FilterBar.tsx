import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import { Button } from '@mui/material';
import { lazy, Suspense, useMemo, useState } from 'react';
import { useTranslate } from 'react-admin';
import { FieldInput } from '../../../core/fields/views';
import type { Filter } from '../../../core/resource';
import { isBlank, type Values } from '../../../core/values';
import { useDebugTools } from '../../ui/useDebugTools';
import { useLabels } from '../entity';
import type { InputProps } from '../inputs/InputProps';
import { OptionSelect } from '../inputs/OptionSelect';
import { FilterForm } from './FilterForm';
import { datesAt, fieldOfFilter, useFilterDraft } from './useFilterDraft';

const DateFilters = lazy(() => import('./DateFilters'));

type FilterInputProps = { filter: Filter } & Pick<InputProps, 'value' | 'error' | 'onChange'>;

function FilterInput({ filter, ...rest }: FilterInputProps) {
  const translate = useTranslate();
  const { own } = useLabels();
  const rawValues = useDebugTools();
  const field = useMemo(() => fieldOfFilter(filter), [filter]);
  const props = { ...rest, field, rawValues, label: own(`filters.${filter.name}`, filter.label) };
  if (field.kind === 'boolean') {
    const options = [
      { value: 'true', label: translate('crud.yes') },
      { value: 'false', label: translate('crud.no') },
    ];
    return <OptionSelect {...props} options={options} />;
  }
  return (
    <Suspense>
      <FieldInput {...props} />
    </Suspense>
  );
}

export function FilterBar({ onSecrets }: { onSecrets: (secrets: Values) => void }) {
  const translate = useTranslate();
  const { filters, draft, problems, unsearched, change, search, reset } = useFilterDraft(onSecrets);
  const [toggled, setToggled] = useState(false);
  if (filters.length === 0) return null;

  const advanced = filters.filter((filter) => filter.advanced);
  // A filter that narrows the list is never out of sight.
  const inUse = advanced.some(({ name }) => !isBlank(draft[name]));
  const expanded = inUse || toggled;
  const toggle = advanced.length > 0 && (
    <Button
      color="inherit"
      aria-expanded={expanded}
      disabled={inUse}
      endIcon={expanded ? <ExpandLess /> : <ExpandMore />}
      onClick={() => setToggled(!expanded)}
    >
      {translate('crud.advanced')}
    </Button>
  );

  function edit(filter: Pick<Filter, 'name' | 'live' | 'advanced'>, value: unknown) {
    if (filter.advanced) setToggled(true);
    change(filter, value);
  }
  function inputFor(filter: Filter, _: number, shown: Filter[]) {
    const [{ name }, dates] = [filter, datesAt(filter, shown)];
    if (!dates) {
      const onChange = (value: unknown) => edit(filter, value);
      return (
        <FilterInput
          key={name}
          {...{ filter, onChange }}
          value={draft[name]}
          error={problems[name]}
        />
      );
    }
    return (
      dates[0] && (
        <Suspense key={name}>
          <DateFilters filters={dates} change={edit} {...{ draft, problems }} />
        </Suspense>
      )
    );
  }
  return (
    <FilterForm actions={toggle} unsearched={unsearched} onSearch={search} onReset={reset}>
      {filters.filter((filter) => expanded || !filter.advanced).map(inputFor)}
    </FilterForm>
  );
}
