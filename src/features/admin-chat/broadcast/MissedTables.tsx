import { Alert, AlertTitle, Box, Button } from '@mui/material';
import { useTranslate } from 'react-admin';
import { optionFor, type Option } from '../../../crud/useOptions';
import type { Missed } from './useBroadcast';

interface Props {
  missed: Missed;
  tables: Option[];
  onSend: (tableIds: number[], rest: Partial<Missed>) => void;
  onDismiss: () => void;
}

/** Who did not get the message and why, with a way to reach just those. */
export function MissedTables({ missed, tables, onSend, onDismiss }: Props) {
  const translate = useTranslate();
  const { message, failures, unsent } = missed;
  if (failures.length === 0 && unsent.length === 0) return null;
  const failedIds = failures.map(({ tableId }) => tableId);
  const named = (tableId: number) => {
    const { label } = optionFor(tables, tableId);
    return label === String(tableId) ? label : `${tableId} (${label})`;
  };
  const button = { size: 'small', variant: 'outlined' } as const;

  return (
    <Alert
      severity={failures.length > 0 ? 'error' : 'warning'}
      closeText={translate('ui.dismiss')}
      onClose={onDismiss}
      sx={{ overflowWrap: 'anywhere' }}
    >
      <AlertTitle>{translate('broadcast.quoted', { message: message.message })}</AlertTitle>
      <Box component="ul" sx={{ m: 0, pl: 2 }}>
        {failures.map(({ tableId, reason }) => (
          <li key={tableId}>
            {translate('broadcast.tableFailed', { id: named(tableId) })}: {reason}
          </li>
        ))}
        {unsent.length > 0 && (
          <li>
            {translate('broadcast.unsent', { ids: unsent.toSorted((a, b) => a - b).join(', ') })}
          </li>
        )}
      </Box>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1 }}>
        {failures.length > 0 && (
          <Button {...button} onClick={() => onSend(failedIds, { unsent })}>
            {translate('broadcast.retry')}
          </Button>
        )}
        {unsent.length > 0 && (
          <Button {...button} onClick={() => onSend(unsent, { failures })}>
            {translate('broadcast.resume')}
          </Button>
        )}
      </Box>
    </Alert>
  );
}
