import { Box, MenuItem, TextField } from '@mui/material';
import { useState, type ChangeEvent } from 'react';
import { useTranslate } from 'react-admin';
import type { Problems } from '../../../../core/values';
import {
  Audience,
  CHAT_COLOURS,
  fitsLength,
  MAX_MESSAGE_LENGTH,
  MIN_MESSAGE_LENGTH,
} from '../../../../domain/live/wire';
import { useCan } from '../../../api/authProvider';
import type { StaffMessage } from '../../../api/calls/chat';
import { useCurrentUser } from '../../../api/currentUser';
import { MultiSelect } from '../../../crud/inputs/OptionSelect';
import { paintOf, Swatch, type TableOptions } from '../parts';

interface Draft extends StaffMessage {
  /** As typed. The picker reads and writes this text too, so the two cannot disagree. */
  tableIds: string;
}

/** Entries that are no number, or zero, are dropped. */
const readTableIds = (text: string) => [
  ...new Set(text.split(',').flatMap((id) => (/^\s*\d+\s*$/.test(id) && Number(id)) || [])),
];

const droppedFrom = (text: string) =>
  text
    .split(',')
    .map((entry) => entry.trim())
    .filter((entry) => entry && readTableIds(entry).length === 0);

type BroadcastForm = ReturnType<typeof useBroadcastForm>;

export function useBroadcastForm() {
  const translate = useTranslate();
  const { username } = useCurrentUser();
  const [draft, setDraft] = useState<Draft>({
    message: '',
    color: CHAT_COLOURS.white,
    username,
    type: Audience.Dealer,
    tableIds: '',
  });
  const [checked, setChecked] = useState(false);

  const tableIds = readTableIds(draft.tableIds);
  const { color, type } = draft;
  const message = { message: draft.message.trim(), color, username: draft.username.trim(), type };
  const problems: Problems = {};
  const length = { min: MIN_MESSAGE_LENGTH, max: MAX_MESSAGE_LENGTH };
  if (!fitsLength(draft.message, length.max)) problems.message = translate('chat.length', length);
  if (tableIds.length === 0) problems.tableIds = translate('broadcast.required');
  if (message.username === '') problems.username = translate('broadcast.required');

  return {
    draft,
    tableIds,
    dropped: droppedFrom(draft.tableIds),
    message,
    problems: checked ? problems : {},
    change: (changes: Partial<Draft>) => setDraft((old) => ({ ...old, ...changes })),
    /** Shows what is wrong, and says whether all is well. */
    check() {
      const valid = Object.keys(problems).length === 0;
      setChecked(!valid);
      return valid;
    },
    /** Repeating an older broadcast leaves a new draft alone. */
    clear: (sent: StaffMessage) =>
      setDraft((old) =>
        old.message.trim() === sent.message ? { ...old, message: '', tableIds: '' } : old,
      ),
  };
}

const GRID = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: 'minmax(0, 1fr) 300px' },
  alignItems: 'start',
  gap: 1.5,
};

interface Props {
  form: BroadcastForm;
  tables: TableOptions;
  disabled: boolean;
}

export function BroadcastFields({ form, tables, disabled }: Props) {
  const translate = useTranslate();
  const { draft, problems, change } = form;
  const asksAuthor = !useCan('signsMessages');
  const input = (name: keyof Draft) => ({
    disabled,
    value: draft[name],
    error: name in problems,
    helperText: problems[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => change({ [name]: target.value }),
  });

  return (
    <Box sx={GRID}>
      <MultiSelect
        {...tables}
        required
        disabled={disabled}
        label={translate('chat.tables')}
        error={problems.tableIds}
        value={form.tableIds}
        onChange={(ids) => change({ tableIds: ids.join(', ') })}
      />
      <TextField
        {...input('tableIds')}
        label={translate('broadcast.tableIds')}
        error={form.dropped.length > 0}
        helperText={
          form.dropped.length > 0
            ? translate('broadcast.dropped', { entries: form.dropped.join(', ') })
            : translate('broadcast.tableIdsHint')
        }
      />
      <TextField
        {...input('message')}
        required
        multiline
        rows={3}
        sx={{ '& .MuiInputBase-root': { minHeight: 86, alignItems: 'flex-start' } }}
        label={translate('chat.message')}
      />
      <Box sx={{ display: 'grid', gap: 1.5 }}>
        <TextField {...input('type')} select label={translate('broadcast.type')}>
          {Object.values(Audience).map((type) => (
            <MenuItem key={type} value={type}>
              {translate(`chat.audience.${type}`)} · {translate(`broadcast.types.${type}`)}
            </MenuItem>
          ))}
        </TextField>
        <TextField {...input('color')} select label={translate('broadcast.colour')}>
          {Object.entries(CHAT_COLOURS).map(([name, color]) => (
            <MenuItem key={name} value={color}>
              <Swatch paint={paintOf(color)} />
              {translate(`broadcast.colours.${name}`)}
            </MenuItem>
          ))}
        </TextField>
        {asksAuthor && (
          <TextField {...input('username')} required label={translate('broadcast.username')} />
        )}
      </Box>
    </Box>
  );
}
