import { TextField } from '@mui/material';
import { useTranslate } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { asText } from '../../../core/values';
import { CheckboxInput } from '../../crud/inputs/CheckboxInput';
import { textFieldProps, type InputProps } from '../../crud/inputs/InputProps';
import { SelectInput } from '../../crud/inputs/SelectInput';
import { useOptions } from '../../crud/useOptions';

/** A checkbox that, when ticked, gives another field its empty value. */
function Clearing({ other, empty, ...props }: InputProps & { other: string; empty: unknown }) {
  const { setValue } = useFormContext();
  return (
    <CheckboxInput
      {...props}
      onChange={(ticked) => {
        if (ticked) setValue(other, empty);
        props.onChange(ticked);
      }}
    />
  );
}

export const DealerInput = (props: InputProps) => <Clearing {...props} other="viewer" empty={0} />;

export const ViewerInput = (props: InputProps) => <Clearing {...props} other="manager" empty={0} />;

export const AllTablesInput = (props: InputProps) => (
  <Clearing {...props} other="tables" empty={[]} />
);

/** Says why Save is held back when the tables did not load. */
export function TablesInput(props: InputProps) {
  const translate = useTranslate();
  const cause = useOptions(props.field).error?.message;
  const failure = cause && translate('dealers.tablesFailed', { cause });
  return <SelectInput {...props} error={props.error ?? failure} />;
}

export function BarcodeInput(props: InputProps) {
  const translate = useTranslate();
  return (
    <TextField
      {...textFieldProps(props)}
      value={asText(props.value)}
      onChange={(event) => props.onChange(event.target.value)}
      placeholder={translate('dealers.barcodePlaceholder')}
      autoComplete="off"
      slotProps={{ inputLabel: { shrink: true }, htmlInput: { spellCheck: false } }}
    />
  );
}
