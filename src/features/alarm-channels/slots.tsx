import { Box, Chip } from '@mui/material';
import { findField } from '../../../core/fields';
import { formatTime } from '../../../core/fields/date/kind';
import type { Fault } from '../../../core/faults/fault';
import { useEntity, type RecordProps, type Slots } from '../../crud/entity';
import { Blank, Value } from '../../crud/list/Value';
import { inOwnWords } from '../../i18n/language';
import { Muted } from '../../ui/layout';

/** It wraps, so that the last delivery stays in sight on a laptop. */
function Wrapped({ record, name }: RecordProps & { name: string }) {
  const field = findField(useEntity().resource.fields, name);
  return (
    <Box component="span" sx={{ whiteSpace: 'normal' }}>
      {field && <Value field={field} value={record[name] as unknown} record={record} />}
    </Box>
  );
}

const NameAndType = ({ record }: RecordProps) => (
  <>
    <Wrapped record={record} name="name" />
    <Muted>
      <Wrapped record={record} name="type" />
    </Muted>
  </>
);

const Kinds = ({ record }: RecordProps) => <Wrapped record={record} name="kinds" />;

function LastTry({ record }: RecordProps) {
  const last = record.lastTry as { at: string; message?: string; fault?: Fault } | null;
  if (!last) return <Blank />;
  return (
    <Box sx={{ whiteSpace: 'normal', minWidth: 200, maxWidth: 280, py: 0.5 }}>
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

export default {
  cells: { name: NameAndType, kinds: Kinds, lastTry: LastTry },
  exportedWith: { name: ['type'] },
  exported: { lastTry: null },
} satisfies Slots;
