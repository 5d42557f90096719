import Send from '@mui/icons-material/SendOutlined';
import { Alert, AlertTitle, Box, Button, LinearProgress, Paper } from '@mui/material';
import { useEffect, useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { randomGroups } from '../../../../core/random';
import { ApiError, wasRefused } from '../../../api/ApiError';
import type { StaffMessage } from '../../../api/calls/chat';
import { useProvider } from '../../../api/dataProvider';
import { toast } from '../../../api/toast';
import { optionFor, type Option } from '../../../crud/useOptions';
import { Heading, Inline, Muted } from '../../../ui/layout';
import { useDiscardGuard } from '../../../ui/useDiscardGuard';
import type { TableOptions } from '../parts';
import { BroadcastFields, useBroadcastForm } from './BroadcastFields';

const RESET_MS = 3000;

/** A table that is still to get a message. Without a `reason`, it has not been tried. */
interface Target {
  tableId: number;
  reason?: string;
  /** Of a try that may have arrived. Under it, a retry arrives once. */
  key?: string;
}

/** The tables that a broadcast has not reached. */
interface Missed {
  message: StaffMessage;
  targets: Target[];
}

interface Progress {
  phase: 'sending' | 'stopping' | 'ended';
  done: number;
  total: number;
}

interface Control {
  stopped?: boolean;
  /** The page is gone, so only toasts can say how it went. */
  left?: boolean;
}

/** Sends table by table. `onSent` is told at the end, if any table got the message. */
function useBroadcast(onSent: (message: StaffMessage) => void) {
  const [translate, provider] = [useTranslate(), useProvider()];
  const [progress, setProgress] = useState<Progress>();
  const [missed, setMissed] = useState<Missed>();
  const run = useRef<Control>(undefined);

  useEffect(
    () => () => {
      if (run.current) Object.assign(run.current, { stopped: true, left: true });
    },
    [],
  );
  const ended = progress?.phase === 'ended';
  useEffect(() => {
    const timer = ended ? setTimeout(() => setProgress(undefined), RESET_MS) : undefined;
    return () => clearTimeout(timer);
  }, [ended]);

  function announce(done: number, failed: number, total: number) {
    if (done < total) toast.warning(translate('broadcast.stopped', { n: done, total }));
    else if (failed === 0) toast.success(translate('broadcast.allSent'));
    else if (failed === total) toast.error(translate('broadcast.allFailed'));
    else toast.warning(translate('broadcast.someFailed', { n: failed, total }));
  }

  /** A retry of some missed tables leaves the others `forLater`. */
  async function start(message: StaffMessage, targets: Target[], forLater: Target[] = []) {
    if (run.current) return;
    const control: Control = {};
    run.current = control;
    const total = targets.length;
    const failures: Target[] = [];
    let done = 0;
    setMissed(undefined);
    try {
      for (const { tableId, key = randomGroups(32) } of targets) {
        if (control.stopped) break;
        setProgress({ phase: 'sending', done, total });
        const sending = provider.sendChatMessage({ ...message, tableId }, { idempotencyKey: key });
        await sending.catch((error: unknown) => {
          if (!(error instanceof ApiError)) throw error;
          const reason = error.message;
          failures.push({ tableId, reason, key: wasRefused(error) ? undefined : key });
        });
        done += 1;
      }
      announce(done, failures.length, total);
    } catch {
      toast.error(translate('broadcast.unexpected'));
    }
    run.current = undefined;

    if (control.left) {
      for (const { tableId, reason = '' } of failures)
        toast.error(reason, { title: translate('broadcast.tableFailed', { id: tableId }) });
      return;
    }
    setProgress({ phase: 'ended', done, total });
    // A retry that was stopped leaves its tables as failed as they were.
    const left = [...forLater, ...failures, ...targets.slice(done)];
    if (left.length > 0) setMissed({ message, targets: left });
    if (done > failures.length) onSent(message);
  }

  function stop() {
    if (!run.current) return;
    run.current.stopped = true;
    setProgress((old) => old && { ...old, phase: 'stopping' });
  }

  const running = progress !== undefined && !ended;
  return { progress, missed, running, start, stop, dismiss: () => setMissed(undefined) };
}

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
          <li>{translate('broadcast.unsent', { ids: unsentIds.join(', ') })}</li>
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
    <Paper
      component="section"
      aria-label={translate('broadcast.title')}
      sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2, p: 2 }}
    >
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
