import { Box, Chip, CircularProgress, Typography } from '@mui/material';
import { useTranslate } from 'react-admin';
import type { RecordProps } from '../../crud/entity';
import { namesOf, type TableAction } from '../tables/table';
import type { Outcome } from './useBulkSwitch';

interface Props extends RecordProps {
  action: TableAction;
  warning?: string;
  outcome?: Outcome;
  /** Nothing more will be sent. */
  over: boolean;
}

export function BulkRow({ record, action, warning, outcome, over }: Props) {
  const translate = useTranslate();
  const text = (name: string) => translate(`tableOperations.${name}`);
  return (
    <Box
      component="li"
      sx={{ display: 'flex', alignItems: 'center', gap: 2, minHeight: 40, py: 0.75 }}
    >
      <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
        {translate('tables.named', namesOf(record))}
        {warning && (
          <Typography variant="body2" color="warning">
            {warning}
          </Typography>
        )}
        {outcome?.state === 'failed' && (
          <Typography variant="body2" color="error">
            {outcome.cause}
          </Typography>
        )}
      </Box>
      {outcome?.state === 'sending' && <CircularProgress size={18} aria-label={text('sending')} />}
      {outcome?.state === 'done' && (
        <Chip variant="outlined" color="success" label={text(`${action}.done`)} />
      )}
      {outcome?.state === 'failed' && (
        <Chip variant="outlined" color="error" label={text('failed')} />
      )}
      {!outcome && over && <Chip label={text('notSent')} />}
    </Box>
  );
}
