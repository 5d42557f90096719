import Send from '@mui/icons-material/SendOutlined';
import { Alert, AlertTitle, Box, Button, LinearProgress, Paper } from '@mui/material';
import { useTranslate } from 'react-admin';
import { optionFor, type Option } from '../../../crud/useOptions';
import { Heading, Inline, Muted, STACK } from '../../../ui/layout';
import { useDiscardGuard } from '../../../ui/useDiscardGuard';
import type { TableOptions } from '../parts';
import { BroadcastFields, useBroadcastForm } from './BroadcastFields';
import { useBroadcast, type Missed, type Progress, type Target } from './useBroadcast';

function ProgressLine({ phase, done, total }: Progress) {
  const translate = useTranslate();
  const percent = Math.floor((done / total) * 100);
  return (
    <Box sx={{ flex: '1 1 200px' }}>
      <Muted sx={{ display: 'flex', gap: 1.5, mb: 0.5 }}>
        <span>{percent}%</span>
        <output>{phase === 'stopping' && translate('broadcast.stopping')}</output>
      </Muted>
      <LinearProgress
        variant="determinate"
        value={percent}
        aria-label={translate('broadcast.progress')}
      />
    </Box>
  );
}

interface MissedTablesProps {
  missed: Missed;
  tables: Option[];
  onSend: (targets: Target[], forLater: Target[]) => void;
  onDismiss: () => void;
}

/** Who did not get the message and why, with a way to reach just those. */
function MissedTables({ missed, tables, onSend, onDismiss }: MissedTablesProps) {
  const translate = useTranslate();
  const { message, targets } = missed;
  const failures = targets.filter(({ reason }) => reason !== undefined);
  const unsent = targets.filter(({ reason }) => reason === undefined);
  const unsentIds = unsent.map(({ tableId }) => tableId).sort((a, b) => a - b);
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
          <li>{translate('broadcast.unsent', { ids: unsentIds.map(named).join(', ') })}</li>
        )}
      </Box>
      <Inline sx={{ mt: 1 }}>
        {failures.length > 0 && (
          <Button {...button} onClick={() => onSend(failures, unsent)}>
            {translate('broadcast.retry')}
          </Button>
        )}
        {unsent.length > 0 && (
          <Button {...button} onClick={() => onSend(unsent, failures)}>
            {translate('broadcast.resume')}
          </Button>
        )}
      </Inline>
    </Alert>
  );
}

export function BroadcastCard({ tables, onSent }: { tables: TableOptions; onSent: () => void }) {
  const translate = useTranslate();
  const form = useBroadcastForm();
  const { progress, missed, running, start, stop, dismiss } = useBroadcast((sent) => {
    form.clear(sent);
    onSent();
  });
  const isUnsent = form.message.message !== '' || missed !== undefined;
  const targets = form.tableIds.map((tableId) => ({ tableId }));
  const words = running ? 'broadcast' : 'chat';
  const { question } = useDiscardGuard(() => running || isUnsent, stop, {
    title: translate(`${words}.leaveTitle`),
    confirm: translate(`${words}.leave`),
  });

  return (
    <Paper component="section" aria-label={translate('broadcast.title')} sx={{ ...STACK, p: 2 }}>
      <Heading>{translate('broadcast.title')}</Heading>
      <BroadcastFields form={form} tables={tables} disabled={running} />
      <Inline sx={{ gap: 1.5 }}>
        <Button
          variant="contained"
          startIcon={<Send />}
          disabled={running}
          onClick={() => form.check() && void start(form.message, targets)}
        >
          {translate('broadcast.send')}
        </Button>
        {running && (
          <Button
            variant="outlined"
            color="error"
            disabled={progress?.phase === 'stopping'}
            onClick={stop}
          >
            {translate('broadcast.stop')}
          </Button>
        )}
        {progress && <ProgressLine {...progress} />}
      </Inline>
      {missed && (
        <MissedTables
          missed={missed}
          tables={tables.options}
          onSend={(some, forLater) => void start(missed.message, some, forLater)}
          onDismiss={dismiss}
        />
      )}
      {question}
    </Paper>
  );
}
