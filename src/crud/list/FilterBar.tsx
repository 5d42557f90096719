import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import { Button } from '@mui/material';
import { Suspense, useMemo, useState } from 'react';
import { useTranslate } from 'react-admin';
import { FieldInput } from '../../../core/fields/views';
import type { Filter } from '../../../core/resource';
import { isBlank, type Values } from '../../../core/values';
import { useDebugTools } from '../../ui/useDebugTools';
import type { InputProps } from '../inputs/InputProps';
import { OptionSelect } from '../inputs/OptionSelect';
import { useLabels } from '../useLabels';
import { FilterForm } from './FilterForm';
import { fieldOfFilter, useFilterDraft } from './useFilterDraft';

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
      <FieldInput {...props} edge={filter.range} />
    </Suspense>
  );
}

interface Props {
  secrets: Values;
  onSecrets: (secrets: Values) => void;
}

export function FilterBar({ secrets, onSecrets }: Props) {
  const translate = useTranslate();
  const { filters, draft, problems, unsearched, change, search, reset } = useFilterDraft(
    secrets,
    onSecrets,
  );
  const [toggled, setToggled] = useState<boolean>();
  if (filters.length === 0) return null;

  const advanced = filters.filter((filter) => filter.advanced);
  // A filter that narrows the list is never out of sight.
  const inUse = advanced.some(({ name }) => !isBlank(draft[name]));
  const expanded = inUse || (toggled ?? false);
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
  return (
    <FilterForm actions={toggle} unsearched={unsearched} onSearch={search} onReset={reset}>
      {filters
        .filter((filter) => expanded || !filter.advanced)
        .map((filter) => (
          <FilterInput
            key={filter.name}
            filter={filter}
            value={draft[filter.name]}
            error={problems[filter.name]}
            onChange={(value) => {
              if (filter.advanced) setToggled(true);
              change(filter, value);
            }}
          />
        ))}
    </FilterForm>
  );
}
