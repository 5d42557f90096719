import { useTranslate } from 'react-admin';
import type { InputProps } from '../../crud/inputs/InputProps';
import JsonInput from '../../../core/fields/nested/JsonInput';
import { JsonKeySelect } from '../../crud/inputs/jsonKeys';

/** The options JSON, with a select for its `isLeft`. */
export default function OptionsInput(props: InputProps) {
  const translate = useTranslate();
  const choices = new Map([
    [translate('tables.left'), true],
    [translate('tables.right'), false],
  ]);
  return (
    <>
      <JsonKeySelect
        field={props.field}
        name="isLeft"
        label={translate('tables.zeroSide')}
        choices={choices}
      />
      <JsonInput {...props} />
    </>
  );
}
