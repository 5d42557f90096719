import { TextField } from '@mui/material';
import { useTranslate } from 'react-admin';
import type { Column, FormKind } from '../../../../domain/grants/columns';
import { asList, asText } from '../../../../core/values';
import { textFieldProps } from '../../../crud/inputs/InputProps';
import { MultiSelect } from '../../../crud/inputs/MultiSelect';
import { OptionSelect } from '../../../crud/inputs/OptionSelect';
import { asWordOptions, gameOption, useListed, useNames } from '../options';
import type { FormState } from './GrantForm';
import { MomentInput } from './MomentInput';
import { TableIdInput } from './TableIdInput';

const SPIN_TYPES = ['regular', 'variable'];

const NAMES: Partial<Record<Column['type'], 'operators' | 'currencies'>> = {
  operator: 'operators',
  currency: 'currencies',
};
const GAMES: Partial<Record<Column['term'], string>> = {
  game: '/game-modules',
  games: '/softswiss/games',
};

interface Props {
  kind: FormKind;
  column: Column;
  form: FormState;
}

export function ColumnInput({ kind, column: { name, label, type, term }, form }: Props) {
  const translate = useTranslate();
  const names = useNames(NAMES[type]);
  const games = useListed(GAMES[term], gameOption);
  const input = {
    ...form.input(name),
    label: translate(`freeSpins.inputs.${name}`, { _: label }),
    required: type !== 'spinType',
  };

  if (NAMES[type]) return <OptionSelect {...input} {...names} />;
  if (type === 'spinType')
    return <OptionSelect {...input} options={asWordOptions(SPIN_TYPES)} clearable={false} />;
  if (term === 'game') return <OptionSelect {...input} {...games} />;
  if (term === 'games')
    return <MultiSelect {...input} {...games} value={asList(input.value).map(asText)} />;
  if (term === 'tableId') return <TableIdInput {...input} />;
  if (type === 'start' || type === 'end') {
    const hasPeriod = kind === 'wazdan' || kind === 'campaign';
    return <MomentInput {...input} edge={type} withShortcuts={hasPeriod} />;
  }
  // A number is not `type="number"`, which reads `2,5` by the browser's language.
  const inputMode = type === 'whole' ? 'numeric' : type === 'money' ? 'decimal' : undefined;
  return (
    <TextField
      {...textFieldProps(input)}
      autoComplete="off"
      value={asText(input.value)}
      onChange={(event) => input.onChange(event.target.value)}
      slotProps={{ htmlInput: { inputMode } }}
    />
  );
}
