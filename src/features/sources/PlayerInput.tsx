import { useTranslate } from 'react-admin';
import type { InputProps } from '../../crud/inputs/InputProps';
import JsonInput from '../../../core/fields/nested/JsonInput';
import { JsonKeySelect } from '../../crud/inputs/jsonKeys';

const INTERFACES = [
  'baccarat-casino',
  'baccarat-studio',
  'roulette-casino',
  'roulette-studio',
  'roulette-vip',
  'black-jack',
  'endless-black-jack',
];

/** The player JSON, with a select for its `croupierInterface`. */
export default function PlayerInput(props: InputProps) {
  const translate = useTranslate();
  const choices = new Map<string, unknown>([[translate('sources.noInterface'), undefined]]);
  for (const name of INTERFACES) choices.set(name, name);
  return (
    <>
      <JsonKeySelect
        field={props.field}
        name="croupierInterface"
        label={translate('sources.croupierInterface')}
        choices={choices}
      />
      <JsonInput {...props} />
    </>
  );
}
