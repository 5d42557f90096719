import {
  Alert,
  Box,
  Button,
  Chip,
  CircularProgress,
  DialogActions,
  DialogContent,
  DialogTitle,
} from '@mui/material';
import { useEffect, useRef, useState } from 'react';
import { useTranslate, type Identifier, type RaRecord } from 'react-admin';
import type { TableAction } from '../../api/calls/live';
import type { Call } from '../../api/http';
import { messageOf } from '../../api/messageOf';
import { Stored } from '../../api/requests';
import type { RecordProps } from '../../crud/entity';
import { OptionalTimes } from '../../crud/later/OptionalTimes';
import { useLater } from '../../crud/later/useLater';
import { LargeDialog } from '../../ui/LargeDialog';
import { Inline, Muted } from '../../ui/layout';
import { ReasonField, useReason } from '../../ui/Reason';
import { useSwitchTable } from '../tables/liveCells';
import { namesOf, openingWarning } from '../tables/LiveTables';

/** Leaves some of a browser's six connections to the polls. */
const AT_ONCE = 4;

interface Outcome {
  state: 'sending' | 'done' | 'stored' | 'failed';
  cause?: string;
}

/** Opens or closes each table with a call of its own. One that fails does not hold up the others. */
function useBulkSwitch(tables: RaRecord[], action: TableAction, call: Call) {
  const switchTable = useSwitchTable();
  const [outcomes, setOutcomes] = useState<Record<Identifier, Outcome>>({});
  const [phase, setPhase] = useState<'asking' | 'running' | 'over'>('asking');
  const queue = useRef<RaRecord[]>([]);
  const stop = () => void queue.current.splice(0);
  useEffect(() => stop, []);
  const rest = tables.filter(({ id }) => !['done', 'stored'].includes(outcomes[id]?.state ?? ''));

  async function work() {
    for (let table = queue.current.shift(); table; table = queue.current.shift()) {
      const { id } = table;
      const note = (outcome: Outcome) => setOutcomes((old) => ({ ...old, [id]: outcome }));
      note({ state: 'sending' });
      // Each row says if it has become a request, so none needs a question of its own.
      await switchTable({ table, action }, { ...call, asksIfHeld: true }).then(
        () => note({ state: 'done' }),
        (error) =>
          note({ state: error instanceof Stored ? 'stored' : 'failed', cause: messageOf(error) }),
      );
    }
  }

  async function start() {
    setPhase('running');
    queue.current = [...rest];
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    setPhase('over');
  }
  return { outcomes, phase, rest, start, stop };
}

interface BulkRowProps extends RecordProps {
  action: TableAction;
  warning?: string;
  outcome?: Outcome;
  /** Nothing more will be sent. */
  over: boolean;
}

function BulkRow({ record, action, warning, outcome, over }: BulkRowProps) {
  const translate = useTranslate();
  const text = (name: string) => translate(`tableOperations.${name}`);
  const { state, cause } = outcome ?? {};
  return (
    <Inline component="li" sx={{ gap: 2, minHeight: 40, py: 0.75 }}>
      <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
        {translate('tables.named', namesOf(record))}
        {warning && <Muted color="warning">{warning}</Muted>}
        {cause && <Muted color={state === 'failed' ? 'error' : 'textSecondary'}>{cause}</Muted>}
      </Box>
      {state === 'sending' && <CircularProgress size={18} aria-label={text('sending')} />}
      {state === 'done' && (
        <Chip variant="outlined" color="success" label={text(`${action}.done`)} />
      )}
      {state === 'failed' && <Chip variant="outlined" color="error" label={text('failed')} />}
      {!outcome && over && <Chip label={text('notSent')} />}
    </Inline>
  );
}

interface Props {
  tables: RaRecord[];
  action: TableAction;
  /** Gets the tables that are still to do. */
  onClose: (rest: RaRecord[]) => void;
}

/** Asks first, and then shows how it went for each table. */
export function BulkDialog({ tables, action, onClose }: Props) {
  const translate = useTranslate();
  const text = (name: string, values = {}) => translate(`tableOperations.${name}`, values);
  const reason = useReason();
  const later = useLater(
    action === 'close'
      ? { revert: 'close' }
      : { revert: 'never', right: ['/table-operations', 'edit'] },
  );
  const { outcomes, phase, rest, start, stop } = useBulkSwitch(tables, action, {
    ...later.call,
    reason: reason.value,
  });
  const stored = Object.values(outcomes).filter(({ state }) => state === 'stored').length;
  const warningOf = (table: RaRecord) =>
    action === 'open' ? openingWarning(table, translate) : '';
  const unready = tables.filter(warningOf).length;
  const title = text(`${action}.title`, { smart_count: tables.length });
  const summary = text(stored > 0 ? 'requested' : 'summary', {
    done: tables.length - rest.length,
    total: tables.length,
  });
  const leave = () => onClose(rest);
  const [running, over] = [phase === 'running', phase === 'over'];
  const severity = running ? 'info' : rest.length > 0 ? 'error' : 'success';
  const confirmLabel = later.label ?? (unready > 0 ? translate('tables.openAnyway') : title);
  // In a long list, what needs attention must not be out of sight.
  const needsLook = (table: RaRecord) =>
    Number(over ? rest.includes(table) : warningOf(table) !== '');
  const listed = [...tables].sort((a, b) => needsLook(b) - needsLook(a));

  return (
    <LargeDialog width={560} busy={running} onClose={leave}>
      <DialogTitle>{title}</DialogTitle>
      {(phase !== 'asking' || unready > 0) && (
        <Alert
          severity={phase === 'asking' ? 'warning' : severity}
          sx={{ mx: 3, mb: 2, flexShrink: 0 }}
        >
          {phase === 'asking' ? text('unready', { smart_count: unready }) : summary}
        </Alert>
      )}
      <DialogContent dividers tabIndex={0} sx={{ py: 1 }}>
        <Box component="ul" sx={{ m: 0, p: 0 }}>
          {listed.map((table) => (
            <BulkRow
              key={table.id}
              record={table}
              action={action}
              warning={warningOf(table)}
              outcome={outcomes[table.id]}
              over={over}
            />
          ))}
        </Box>
      </DialogContent>
      <Box sx={{ px: 3, pt: 2, '& > * + *': { mt: 1 }, '&:empty': { display: 'none' } }}>
        {rest.length > 0 && <ReasonField {...reason} disabled={running} takesFocus />}
        {rest.length > 0 && <OptionalTimes later={later} disabled={running} />}
      </Box>
      <DialogActions>
        <Button variant="outlined" onClick={running ? stop : leave}>
          {running ? text('stop') : over ? text('finish') : translate('ui.cancel')}
        </Button>
        {(running || rest.length > 0) && (
          <Button
            variant="contained"
            color={action === 'close' ? 'error' : 'primary'}
            loading={running}
            disabled={!later.isValid}
            onClick={() => void start()}
          >
            {over ? text('retry') : confirmLabel}
          </Button>
        )}
      </DialogActions>
    </LargeDialog>
  );
}
