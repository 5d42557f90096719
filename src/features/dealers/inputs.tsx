import { useTranslate } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { CheckboxInput, SelectInput } from '../../../core/fields/choice/view';
import { TextInput } from '../../../core/fields/text/view';
import type { InputProps } from '../../crud/inputs/InputProps';
import { useOptions } from '../../crud/useOptions';

/** A checkbox that, when ticked, unticks another. */
function Clearing({ other, ...props }: InputProps & { other: string }) {
  const { setValue } = useFormContext();
  return (
    <CheckboxInput
      {...props}
      onChange={(ticked) => {
        if (ticked) setValue(other, 0);
        props.onChange(ticked);
      }}
    />
  );
}

export const DealerInput = (props: InputProps) => <Clearing {...props} other="viewer" />;

export const ViewerInput = (props: InputProps) => <Clearing {...props} other="manager" />;

/** Says why Save is held back when the tables did not load. */
export function TablesInput(props: InputProps) {
  const translate = useTranslate();
  const cause = useOptions(props.field).error?.message;
  const failure = cause && translate('dealers.tablesFailed', { cause });
  return <SelectInput {...props} error={props.error ?? failure} />;
}

export function BarcodeInput(props: InputProps) {
  const translate = useTranslate();
  return <TextInput {...props} placeholder={translate('dealers.barcodePlaceholder')} />;
}
