import { Autocomplete, Box, Link, TextField } from '@mui/material';
import { useTranslate } from 'react-admin';
import DateInput from '../../../../core/fields/date/DateInput';
import { TextInput } from '../../../../core/fields/text/view';
import { utcOf } from '../../../../core/loose';
import { asList, asText, isBlank } from '../../../../core/values';
import type { Column, FormKind } from '../../../../domain/grants/columns';
import { catalog } from '../../../../resources/catalog';
import { useCan } from '../../../api/authProvider';
import { textFieldProps, type InputProps } from '../../../crud/inputs/InputProps';
import {
  filterOptions,
  MultiSelect,
  OptionSelect,
  OptionText,
  RecordSelect,
} from '../../../crud/inputs/OptionSelect';
import { asWordOptions, gameOption, useGames, wazdanTableOption } from '../options';
import type { FormState } from './GrantForm';
import { momentOf, SHORTCUTS, suits } from './shortcuts';

interface MomentInputProps extends Omit<InputProps, 'field'> {
  edge: 'start' | 'end';
  withShortcuts: boolean;
}

function MomentInput({ edge, withShortcuts, ...input }: MomentInputProps) {
  const translate = useTranslate();
  const isUnfinished = input.error && !isBlank(input.value) && !utcOf(input.value);
  return (
    <div>
      <DateInput
        {...input}
        field={{ kind: 'datetime' }}
        error={isUnfinished ? translate('freeSpins.unfinishedDate') : input.error}
      />
      {withShortcuts && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 1.25, px: 0.25 }}>
          {SHORTCUTS.map((shortcut) => (
            <Link
              key={shortcut}
              component="button"
              type="button"
              variant="caption"
              aria-label={`${translate(`freeSpins.shortcuts.${shortcut}`)}: ${input.label}`}
              disabled={input.disabled || !suits(shortcut, edge)}
              onClick={() => input.onChange(momentOf(shortcut, edge))}
              sx={{
                minHeight: 24,
                '&:disabled': { color: 'text.disabled', pointerEvents: 'none' },
              }}
            >
              {translate(`freeSpins.shortcuts.${shortcut}`)}
            </Link>
          ))}
        </Box>
      )}
    </div>
  );
}

const PROVIDER_GAMES = '/provider-games';

/** Any number can be typed. Those who may read Provider Games also get Wazdan's as suggestions. */
function TableIdInput(props: Omit<InputProps, 'field'>) {
  const path = useCan('show', PROVIDER_GAMES) ? PROVIDER_GAMES : undefined;
  const { options } = useGames(path, wazdanTableOption);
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

const SPIN_TYPES = ['regular', 'variable'];

const NAMES: Partial<Record<Column['type'], 'operators' | 'currencies'>> = {
  operator: 'operators',
  currency: 'currencies',
};
const GAMES: Partial<Record<Column['term'], string>> = {
  game: '/game-modules',
  games: '/softswiss/games',
};

interface FormProps {
  kind: FormKind;
  form: FormState;
}

export function ColumnInput({ kind, column, form }: FormProps & { column: Column }) {
  const { name, label, type, term } = column;
  const translate = useTranslate();
  const named = NAMES[type];
  const games = useGames(GAMES[term], gameOption);
  const input = {
    ...form.input(name),
    label: translate(`freeSpins.inputs.${name}`, { _: label }),
    required: type !== 'spinType',
  };

  if (named) return <RecordSelect {...input} resource={catalog.get(named)} />;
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
  const typed = type === 'whole' ? 'integer' : type === 'money' ? 'decimal' : 'text';
  return <TextInput {...input} field={{ kind: typed }} />;
}

const ROW = {
  display: 'grid',
  gridAutoFlow: { sm: 'column' },
  gridAutoColumns: 'minmax(0, 1fr)',
  gap: 2.5,
};

export const isAmount = ({ type, when }: Column) => type === 'spinType' || when !== undefined;

/** The type of spins and its amounts share a line, so that switching it moves nothing else. */
export function AmountInputs({ columns, ...props }: FormProps & { columns: Column[] }) {
  if (columns.length === 0) return null;
  return (
    <Box className="wide" sx={ROW}>
      {columns.map((column) => (
        <ColumnInput key={column.name} column={column} {...props} />
      ))}
    </Box>
  );
}
