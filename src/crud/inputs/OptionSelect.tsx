import { Autocomplete, Box, TextField, type FilterOptionsState } from '@mui/material';
import { useMemo } from 'react';
import { useTranslate } from 'react-admin';
import { matchesSearch } from '../../../core/dictionary';
import type { Resource } from '../../../core/resource';
import { asList } from '../../../core/values';
import { optionFor, useSearchedOptions, type Option } from '../useOptions';
import { textFieldProps, type InputProps } from './InputProps';

interface Props extends Omit<InputProps, 'field'> {
  /** Without it, the select holds one value. */
  field?: InputProps['field'];
  options: Option[];
  /** The options that can still be chosen, when not all can. */
  offered?: Option[];
  /** How many matches the open list shows. Typing searches all options. */
  maxShown?: number;
  /** How many there are, where `options` has only some. */
  total?: number;
  /** Asks for more options. The server also finds them by their values. */
  onSearch?: (typed: string) => unknown;
  /** By default, a select can be cleared unless it is required. */
  clearable?: boolean;
  /** What having no value means. */
  placeholder?: string;
  loading?: boolean;
  /** Why there are no options. */
  failure?: string;
}

/** Typing matches an option's hint too. */
export const filterOptions = (
  options: Option[],
  { inputValue }: FilterOptionsState<Option>,
  byValue = false,
) =>
  options.filter(({ label, hint = '', value }) =>
    matchesSearch(`${label} ${hint} ${byValue ? value : ''}`, inputValue),
  );

export const OptionText = ({ label, hint }: Pick<Option, 'label' | 'hint'>) => (
  <>
    {label}
    <Box
      component="span"
      sx={{ ml: 'auto', pl: 2, color: 'text.secondary', fontSize: 12, overflowWrap: 'anywhere' }}
    >
      {hint}
    </Box>
  </>
);

/** A select that lists only some of its options says so, in place of its own hint. */
export function useSelectHint({
  options,
  total,
  maxShown = Infinity,
  hint,
}: Pick<Props, 'options' | 'total' | 'maxShown' | 'hint'>) {
  const translate = useTranslate();
  const count = total ?? options.length;
  return total || count > maxShown ? translate('crud.manyOptions', { count }) : hint;
}

/** A searchable select. It holds a list when its field does. */
export function OptionSelect(props: Props) {
  const translate = useTranslate();
  const { field, options, loading, failure, required, disabled, rawValues, onChange } = props;
  const hint = useSelectHint(props);
  const multiple = field?.kind === 'list';
  const freeSolo = multiple && !field.reference && field.item?.kind !== 'choice';
  // Autocomplete wipes what is being typed whenever its value is a new object.
  const chosenKey = JSON.stringify(asList(props.value).map((value) => optionFor(options, value)));
  const chosen = useMemo(() => JSON.parse(chosenKey) as Option[], [chosenKey]);
  const labelOf = (option: Option | string) =>
    typeof option === 'string' ? option : rawValues ? String(option.value) : option.label;
  const valueOf = (option: Option | string) => (typeof option === 'string' ? option : option.value);

  return (
    <Autocomplete<Option, boolean, boolean, boolean>
      options={options}
      value={multiple ? chosen : (chosen[0] ?? null)}
      onChange={(_, next) =>
        onChange(Array.isArray(next) ? next.map(valueOf) : next && valueOf(next))
      }
      onInputChange={(_, typed, reason) => reason === 'input' && props.onSearch?.(typed)}
      multiple={multiple}
      disableCloseOnSelect={multiple}
      freeSolo={freeSolo}
      autoSelect={freeSolo}
      autoHighlight
      disableClearable={!(props.clearable ?? !required) && !multiple && chosen.length > 0}
      disabled={disabled}
      loading={loading}
      loadingText={translate('crud.loading')}
      noOptionsText={failure ?? translate('crud.noOptions')}
      getOptionDisabled={(option) => props.offered?.includes(option) === false}
      filterOptions={(all, state) =>
        filterOptions(all, state, Boolean(props.onSearch)).slice(0, props.maxShown)
      }
      getOptionKey={valueOf}
      getOptionLabel={labelOf}
      isOptionEqualToValue={(option, value) => valueOf(option) === valueOf(value)}
      slotProps={{ popper: { placement: 'bottom-start', sx: { minWidth: 260 } } }}
      renderOption={({ key, ...item }, option) => (
        <li key={key} {...item}>
          <OptionText label={labelOf(option)} hint={option.hint} />
        </li>
      )}
      renderInput={(input) => (
        <TextField
          {...input}
          placeholder={props.placeholder}
          {...textFieldProps({ ...props, hint: freeSolo ? translate('crud.listHint') : hint })}
        />
      )}
    />
  );
}

type RecordsProps = Omit<Props, 'options'> & { resource: Resource | undefined; fixed?: Option[] };

/** A select of a resource's records, after any `fixed` options. */
export function RecordSelect({ resource, fixed = [], ...props }: RecordsProps) {
  const { options, ...found } = useSearchedOptions(resource, props.value);
  return <OptionSelect {...props} {...found} options={[...fixed, ...options]} />;
}
