import { Alert, Box, Button, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { useTranslate, type RaRecord } from 'react-admin';
import { LargeDialog } from '../../ui/LargeDialog';
import { ReasonField } from '../../ui/ReasonField';
import { useReason } from '../../ui/useReason';
import { openingWarning, type TableAction } from '../tables/table';
import { BulkRow } from './BulkRow';
import { useBulkSwitch } from './useBulkSwitch';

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
  const { outcomes, phase, rest, start, stop } = useBulkSwitch(tables, action, reason.value);
  const warningOf = (table: RaRecord) =>
    action === 'open' ? openingWarning(table, translate) : '';
  const unready = tables.filter(warningOf).length;
  const title = text(`${action}.title`, { smart_count: tables.length });
  const summary = text('summary', { done: tables.length - rest.length, total: tables.length });
  const leave = () => onClose(rest);
  const [running, over] = [phase === 'running', phase === 'over'];
  const severity = running ? 'info' : rest.length > 0 ? 'error' : 'success';
  const confirmLabel = unready > 0 ? translate('tables.openAnyway') : title;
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
      <Box sx={{ px: 3, pt: 2, '&:empty': { display: 'none' } }}>
        {rest.length > 0 && <ReasonField {...reason} disabled={running} takesFocus />}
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
            onClick={() => void start()}
          >
            {over ? text('retry') : confirmLabel}
          </Button>
        )}
      </DialogActions>
    </LargeDialog>
  );
}
