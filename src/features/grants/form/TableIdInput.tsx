import { Autocomplete, TextField } from '@mui/material';
import { canOpen } from '../../../../core/access';
import { asText } from '../../../../core/values';
import { useOptionalUser } from '../../../api/currentUser';
import { textFieldProps, type InputProps } from '../../../crud/inputs/InputProps';
import { filterOptions, OptionText } from '../../../crud/inputs/optionText';
import { useListed, wazdanTableOption } from '../options';

const GAMES = '/provider-games';

/** Any number can be typed. Those who may read Provider Games also get Wazdan's as suggestions. */
export function TableIdInput(props: Omit<InputProps, 'field'>) {
  const user = useOptionalUser();
  const { options } = useListed(
    user && canOpen(user, GAMES) ? GAMES : undefined,
    wazdanTableOption,
  );
  const text = asText(props.value);
  const hint = options.find(({ label }) => label === text.trim())?.hint;
  return (
    <Autocomplete
      freeSolo
      openOnFocus
      disableClearable
      options={options}
      value={text}
      inputValue={text}
      disabled={props.disabled}
      onInputChange={(_, next) => props.onChange(next)}
      filterOptions={filterOptions}
      getOptionKey={(option) => (typeof option === 'string' ? option : option.value)}
      renderOption={({ key, ...item }, option) => (
        <li key={key} {...item}>
          <OptionText label={option.label} hint={option.hint} />
        </li>
      )}
      renderInput={(input) => <TextField {...input} {...textFieldProps({ ...props, hint })} />}
    />
  );
}
