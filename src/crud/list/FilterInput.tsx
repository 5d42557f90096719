import { Suspense, useMemo } from 'react';
import { useTranslate } from 'react-admin';
import type { Filter } from '../../../core/resource';
import { useDebugTools } from '../../ui/useDebugTools';
import { FieldInput } from '../../../core/fields/views';
import type { InputProps } from '../inputs/InputProps';
import { OptionSelect } from '../inputs/OptionSelect';
import { useLabels } from '../useLabels';
import { fieldOfFilter } from './useFilterDraft';

type Props = { filter: Filter } & Pick<InputProps, 'value' | 'error' | 'onChange'>;

export function FilterInput({ filter, ...rest }: Props) {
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
