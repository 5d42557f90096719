import { Autocomplete, Box, Link, TextField } from '@mui/material';
import { useId, useMemo } from 'react';
import { useTranslate } from 'react-admin';
import type { Key } from '../../../core/values';
import { optionFor, type Option } from '../useOptions';
import { textFieldProps, type InputProps } from './InputProps';
import { filterOptions, OptionText, useSelectHint } from './OptionSelect';

interface Props<Value extends Key> extends Pick<
  InputProps,
  'label' | 'error' | 'hint' | 'required' | 'disabled'
> {
  options: Option[];
  value: readonly Value[];
  onChange: (value: Value[]) => void;
  /** The options that can still be chosen, when not all can. */
  offered?: Option[];
  /** How many matches the open list shows. Typing searches all options. */
  maxShown?: number;
  loading?: boolean;
  /** Why there are no options. */
  failure?: string;
}

const TAGS_SHOWN = 4;

/** A searchable choice of many out of a long list, with "Select all". */
export function MultiSelect<Value extends Key>(props: Props<Value>) {
  const translate = useTranslate();
  const { options, offered = options, value, onChange, disabled, label } = props;
  // Autocomplete wipes what is being typed whenever its value is a new object.
  const chosenKey = JSON.stringify(value.map((each) => optionFor(options, each)));
  const chosen = useMemo(() => JSON.parse(chosenKey) as Option[], [chosenKey]);
  const choose = (next: Option[]) => onChange(next.map((option) => option.value as Value));
  const hasAll = offered.every((option) => value.includes(option.value as Value));
  // The hint shares a line with the count, so that it does not move the inputs below.
  const { helperText, ...fieldProps } = textFieldProps({ ...props, hint: useSelectHint(props) });
  const hintId = useId();

  return (
    <div>
      <Autocomplete<Option, true>
        multiple
        disableCloseOnSelect
        autoHighlight
        options={options}
        value={chosen}
        onChange={(_, next) => choose(next)}
        disabled={disabled}
        limitTags={TAGS_SHOWN}
        loading={props.loading}
        loadingText={translate('crud.loading')}
        noOptionsText={props.failure ?? translate('crud.noOptions')}
        getOptionDisabled={(option) =>
          !offered.includes(option) && !value.includes(option.value as Value)
        }
        filterOptions={(all, state) => filterOptions(all, state).slice(0, props.maxShown)}
        getOptionKey={(option) => option.value}
        isOptionEqualToValue={(a, b) => a.value === b.value}
        slotProps={{ listbox: { sx: { maxHeight: 300 } }, chip: { size: 'small' } }}
        sx={{ '& .MuiInputBase-root:focus-within': { maxHeight: 160, overflowY: 'auto' } }}
        renderOption={({ key, ...item }, option) => (
          <li key={key} {...item}>
            <OptionText label={option.label} hint={option.hint} />
          </li>
        )}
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
      <Box
        sx={{
          display: 'flex',
          gap: 2,
          px: 0.25,
          pt: 0.5,
          minHeight: 24,
          alignItems: 'baseline',
          whiteSpace: 'nowrap',
          typography: 'caption',
        }}
      >
        <Box
          id={hintId}
          sx={{
            color: fieldProps.error ? 'error.main' : 'text.secondary',
            mr: 'auto',
            whiteSpace: 'normal',
          }}
        >
          {helperText}
        </Box>
        <Box component="span" sx={{ color: 'text.secondary' }}>
          {value.length > 0 && translate('crud.selectedCount', { count: value.length })}
        </Box>
        {!disabled && !hasAll && (
          <Link
            component="button"
            type="button"
            aria-label={`${translate('crud.selectAll')}: ${label}`}
            onClick={() => choose(offered)}
          >
            {translate('crud.selectAll')}
          </Link>
        )}
      </Box>
    </div>
  );
}
