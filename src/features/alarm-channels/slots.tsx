import { Box, Chip } from '@mui/material';
import { formatTime } from '../../../core/fields/date/kind';
import type { Fault } from '../../../core/faults/fault';
import type { RecordProps, Slots } from '../../crud/entity';
import { Blank } from '../../crud/list/Value';
import { inOwnWords } from '../../i18n/language';
import { Muted } from '../../ui/layout';

function LastTry({ record }: RecordProps) {
  const last = record.lastTry as { at: string; message?: string; fault?: Fault } | null;
  if (!last) return <Blank />;
  return (
    <Box sx={{ whiteSpace: 'normal', minWidth: 170, maxWidth: 280, py: 0.5 }}>
      <Chip
        label={inOwnWords(last.fault ? 'Failed' : 'Delivered')}
        color={last.fault ? 'error' : 'success'}
        variant="outlined"
      />
      <Muted>{formatTime(last.at)}</Muted>
      {inOwnWords(last.message, last.fault)}
    </Box>
  );
}

export default { cells: { lastTry: LastTry }, exported: { lastTry: null } } satisfies Slots;
