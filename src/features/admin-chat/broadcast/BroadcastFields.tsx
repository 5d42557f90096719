import { Box, MenuItem, TextField } from '@mui/material';
import { useTranslate } from 'react-admin';
import { Audience, CHAT_COLOURS } from '../../../../domain/live/wire';
import { useCapability } from '../../../api/capabilities';
import { MultiSelect } from '../../../crud/inputs/MultiSelect';
import { paintOf } from '../colours';
import type { TableOptions } from '../overview/useTableOptions';
import { Swatch } from '../Swatch';
import type { BroadcastForm } from './useBroadcastForm';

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
  // The bundled server signs a message itself.
  const asksAuthor = !useCapability('live');
  const text = (name: 'message' | 'username') => ({
    disabled,
    required: true,
    value: draft[name],
    error: name in problems,
    helperText: problems[name],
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
        disabled={disabled}
        label={translate('broadcast.tableIds')}
        error={form.dropped.length > 0}
        helperText={
          form.dropped.length > 0
            ? translate('broadcast.dropped', { entries: form.dropped.join(', ') })
            : translate('broadcast.tableIdsHint')
        }
        value={draft.tableIds}
        onChange={({ target }) => change({ tableIds: target.value })}
      />
      <TextField
        {...text('message')}
        multiline
        rows={3}
        sx={{ '& .MuiInputBase-root': { minHeight: 86, alignItems: 'flex-start' } }}
        label={translate('chat.message')}
        onChange={({ target }) => change({ message: target.value })}
      />
      <Box sx={{ display: 'grid', gap: 1.5 }}>
        <TextField
          select
          disabled={disabled}
          label={translate('broadcast.type')}
          value={draft.type}
          onChange={({ target }) => change({ type: Number(target.value) })}
        >
          {Object.values(Audience).map((type) => (
            <MenuItem key={type} value={type}>
              {translate(`chat.audience.${type}`)} · {translate(`broadcast.types.${type}`)}
            </MenuItem>
          ))}
        </TextField>
        <TextField
          select
          disabled={disabled}
          label={translate('broadcast.colour')}
          value={draft.color}
          onChange={({ target }) => change({ color: target.value })}
        >
          {Object.entries(CHAT_COLOURS).map(([name, color]) => (
            <MenuItem key={name} value={color}>
              <Swatch paint={paintOf(color)} />
              {translate(`broadcast.colours.${name}`)}
            </MenuItem>
          ))}
        </TextField>
        {asksAuthor && (
          <TextField
            {...text('username')}
            label={translate('broadcast.username')}
            onChange={({ target }) => change({ username: target.value })}
          />
        )}
      </Box>
    </Box>
  );
}
