import { Autocomplete, Box, Link, Stack, TextField, type FilterOptionsState } from '@mui/material';
import { useId, useMemo, type ComponentProps } from 'react';
import { useTranslate } from 'react-admin';
import { matchesSearch } from '../../../core/dictionary';
import type { Resource } from '../../../core/resource';
import { asList, type Key } from '../../../core/values';
import { formatCount } from '../../ui/format';
import { useReadOnly } from '../../ui/readOnly';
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
  /** Gives every option, where `options` has only some. */
  loadAll?: () => Promise<Option[] | undefined>;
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

const valueOf = (option: Option | string) => (typeof option === 'string' ? option : option.value);

/** What both selects make of their options. `shared` spreads into the Autocomplete. */
function useSelect(props: Omit<Props, 'onChange'>) {
  const translate = useTranslate();
  const { options, total, maxShown = Infinity, rawValues, loading } = props;
  const disabled = useReadOnly() || props.disabled;
  // Autocomplete wipes what is being typed whenever its value is a new object.
  const chosenKey = JSON.stringify(asList(props.value).map((value) => optionFor(options, value)));
  const chosen = useMemo(() => JSON.parse(chosenKey) as Option[], [chosenKey]);
  const labelOf = (option: Option | string) =>
    typeof option === 'string' ? option : rawValues ? String(option.value) : option.label;
  const count = total ?? options.length;
  // A select that lists only some of its options says so, in place of its own hint.
  const hint =
    total || count > maxShown
      ? translate('crud.manyOptions', { count: formatCount(count) })
      : props.hint;
  const shared = {
    options,
    disabled,
    loading,
    onInputChange: (_: unknown, typed: string, reason: string) =>
      reason === 'input' && props.onSearch?.(typed),
    autoHighlight: true,
    loadingText: translate('crud.loading'),
    noOptionsText: props.failure ?? translate('crud.noOptions'),
    filterOptions: (all: Option[], state: FilterOptionsState<Option>) =>
      filterOptions(all, state, Boolean(props.onSearch)).slice(0, maxShown),
    getOptionKey: valueOf,
    getOptionLabel: labelOf,
    isOptionEqualToValue: (a: Option, b: Option | string) => a.value === valueOf(b),
    renderOption: ({ key, ...item }: ComponentProps<'li'>, option: Option) => (
      <li key={key} {...item}>
        <OptionText label={labelOf(option)} hint={option.hint} />
      </li>
    ),
  };
  return { chosen, hint, shared };
}

/** A searchable select. It holds a list when its field does. */
export function OptionSelect(props: Props) {
  const translate = useTranslate();
  const { field, required, onChange } = props;
  const { chosen, hint, shared } = useSelect(props);
  const multiple = field?.kind === 'list';
  const freeSolo =
    multiple && !field.reference && !field.listsPages && field.item?.kind !== 'choice';

  return (
    <Autocomplete<Option, boolean, boolean, boolean>
      {...shared}
      value={multiple ? chosen : (chosen[0] ?? null)}
      onChange={(_, next) =>
        onChange(Array.isArray(next) ? next.map(valueOf) : next && valueOf(next))
      }
      multiple={multiple}
      disableCloseOnSelect={multiple}
      freeSolo={freeSolo}
      autoSelect={freeSolo}
      // Leaving the input would take the highlighted option, which is none, in place of the text.
      autoHighlight={!freeSolo}
      disableClearable={!(props.clearable ?? !required) && !multiple && chosen.length > 0}
      getOptionDisabled={(option) => props.offered?.includes(option) === false}
      slotProps={{ popper: { placement: 'bottom-start', sx: { minWidth: 260 } } }}
      renderInput={(input) => (
        <TextField
          {...input}
          placeholder={props.placeholder}
          {...textFieldProps({
            ...props,
            disabled: shared.disabled,
            hint: freeSolo ? `${hint || ''} ${translate('crud.listHint')}`.trim() : hint,
          })}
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

interface MultiProps<Value> extends Omit<Props, 'field' | 'value' | 'onChange'> {
  value: readonly Value[];
  onChange: (value: Value[]) => void;
}

const TAGS_SHOWN = 4;
const FOOT = {
  gap: 2,
  px: 0.25,
  pt: 0.5,
  minHeight: 24,
  alignItems: 'baseline',
  typography: 'caption',
};

/** A searchable choice of many out of a long list, with "Select all". */
export function MultiSelect<Value extends Key>(props: MultiProps<Value>) {
  const translate = useTranslate();
  const { options, offered = options, value, onChange, label, loadAll } = props;
  const { chosen, hint, shared } = useSelect(props);
  const { disabled } = shared;
  const choose = (next: Option[]) => onChange(next.map((option) => option.value as Value));
  const taken = new Set<Key>(value);
  const hasAll =
    value.length >= (props.total ?? 0) && offered.every((each) => taken.has(each.value));
  async function chooseAll() {
    const all = loadAll ? await loadAll() : offered;
    if (all) choose(all);
  }
  // The hint shares a line with the count, so that it does not move the inputs below.
  const { helperText, ...fieldProps } = textFieldProps({ ...props, hint, disabled });
  const hintId = useId();

  return (
    <div>
      <Autocomplete<Option, true>
        {...shared}
        multiple
        disableCloseOnSelect
        value={chosen}
        onChange={(_, next) => choose(next)}
        limitTags={TAGS_SHOWN}
        getOptionDisabled={(option) =>
          offered !== options && !offered.includes(option) && !taken.has(option.value)
        }
        slotProps={{ listbox: { sx: { maxHeight: 300 } }, chip: { size: 'small' } }}
        sx={{ '& .MuiInputBase-root:focus-within': { maxHeight: 160, overflowY: 'auto' } }}
        renderInput={(input) => (
          <TextField
            {...input}
            {...fieldProps}
            slotProps={{
              ...input.slotProps,
              htmlInput: { ...input.slotProps.htmlInput, 'aria-describedby': helperText && hintId },
            }}
          />
        )}
      />
      <Stack direction="row" sx={FOOT}>
        <Box
          id={hintId}
          sx={{ color: fieldProps.error ? 'error.main' : 'text.secondary', mr: 'auto' }}
        >
          {helperText}
        </Box>
        <Box component="span" sx={{ color: 'text.secondary', whiteSpace: 'nowrap' }}>
          {value.length > 0 && translate('crud.selectedCount', { count: value.length })}
        </Box>
        {!disabled && !hasAll && (
          <Link
            component="button"
            type="button"
            sx={{ whiteSpace: 'nowrap' }}
            aria-label={`${translate('crud.selectAll')}: ${label}`}
            onClick={() => void chooseAll()}
          >
            {translate('crud.selectAll')}
          </Link>
        )}
      </Stack>
    </div>
  );
}
