import SearchIcon from '@mui/icons-material/Search';
import { Box, Button, TextField, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import DateInput from '../../../core/fields/date/DateInput';
import { formatTime } from '../../../core/fields/date/kind';
import { asText } from '../../../core/values';
import { catalog } from '../../../resources/catalog';
import { textFieldProps } from '../../crud/inputs/InputProps';
import { RecordSelect } from '../../crud/inputs/OptionSelect';
import { problemsOf, rangeOf, searchOf, today, withTimes, type Draft, type Search } from './search';

const GRID = {
  display: 'grid',
  gridTemplateColumns: { xs: '1fr', sm: 'repeat(2, 1fr)', lg: 'repeat(4, 1fr)' },
  gap: 2,
  p: 2,
  '& > *': { minWidth: 0 },
};

interface Props {
  /** What the address holds. The form follows it whenever it is a new object. */
  linked: Draft;
  onSearch: (search: Search) => void;
  onClear: () => void;
}

export function SearchForm({ linked, onSearch, onClear }: Props) {
  const translate = useTranslate();
  const [followed, setFollowed] = useState(linked);
  const [draft, setDraft] = useState(linked);
  if (followed !== linked) {
    setFollowed(linked);
    setDraft(linked);
  }
  const [problems, search, range] = [problemsOf(draft), searchOf(draft), rangeOf(draft)];
  const [left, setLeft] = useState<Partial<Record<keyof Draft, boolean>>>({});
  // A gap is pointed out once the user has passed it, and not on the way from UID to User Key.
  const isPastPlayer = Boolean(draft.roundId || draft.transactionId || draft.date || left.operator);
  const isPlayerDue = isPastPlayer || left.userKey;
  const quiet = { uid: !isPlayerDue, userKey: !isPlayerDue, operator: !isPastPlayer };

  function input(name: keyof Draft) {
    const problem = (quiet as typeof left)[name] ? undefined : problems[name];
    return {
      label: translate(`logs.fields.${name}`),
      value: withTimes(draft)[name],
      error: problem && translate(`logs.problems.${problem}`),
      onChange: (value: unknown) => setDraft((old) => ({ ...old, [name]: asText(value) })),
    };
  }
  const cell = (name: keyof Draft, control: ReactNode) => (
    <div onBlur={() => setLeft({ ...left, [name]: true })}>{control}</div>
  );
  function text(name: keyof Draft, required = false) {
    const { value, onChange, ...props } = input(name);
    return cell(
      name,
      <TextField
        {...textFieldProps({ ...props, required })}
        autoComplete="off"
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />,
    );
  }

  return (
    <Box
      component="form"
      aria-label={translate('logs.form')}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (search) onSearch(search);
      }}
      sx={GRID}
    >
      {text('uid', !draft.userKey.trim())}
      {text('userKey', !draft.uid.trim())}
      {cell(
        'operator',
        <RecordSelect {...input('operator')} required resource={catalog.get('operators')} />,
      )}
      {text('roundId')}
      {text('transactionId')}
      <DateInput {...input('date')} field={{ kind: 'date' }} lastDay={today()} />
      <DateInput {...input('start')} field={{ kind: 'time' }} disabled={!draft.date} />
      <DateInput {...input('end')} field={{ kind: 'time' }} disabled={!draft.date} />
      <Box
        sx={{ gridColumn: '1/-1', display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}
      >
        <Button type="submit" variant="contained" startIcon={<SearchIcon />} disabled={!search}>
          {translate('logs.search')}
        </Button>
        <Button color="inherit" onClick={onClear}>
          {translate('logs.clear')}
        </Button>
        <Typography aria-live="polite" variant="body2" color="textSecondary" sx={{ ml: 'auto' }}>
          {range?.nextDay && <strong>{translate('logs.nextDay')} </strong>}
          {range &&
            translate('logs.range', {
              start: formatTime(range.startTime),
              end: formatTime(range.endTime),
            })}
        </Typography>
      </Box>
    </Box>
  );
}
