import { Box, LinearProgress, Table, TableCell } from '@mui/material';
import { useTranslate } from 'react-admin';
import type { AuditEntry } from '../../../../core/audit/wire';
import { DialogHost } from '../../../crud/useDialog';
import { CardMessage } from '../../../ui/CardMessage';
import { EntryRow } from './EntryRow';
import { TABLE_STYLE } from './tableStyle';

const COLUMNS = ['id', 'at', 'actor', 'action', 'record', 'reason'];

interface Props {
  /** Absent until they are loaded. */
  entries?: AuditEntry[];
  error: Error | null;
  isFetching: boolean;
  /** Said when there are none. */
  empty: string;
  opensFirst?: boolean;
}

export function EntryTable({ entries, error, isFetching, empty, opensFirst = false }: Props) {
  const translate = useTranslate();
  const shown = (!error && entries) || [];
  const note = error?.message ?? (entries ? empty : translate('crud.loading'));
  return (
    <DialogHost>
      <Box sx={{ position: 'relative', containerType: 'inline-size' }} aria-busy={isFetching}>
        {isFetching && (
          <LinearProgress
            aria-label={translate('crud.loading')}
            sx={{ position: 'absolute', inset: '0 0 auto', height: 2 }}
          />
        )}
        <Table aria-label={translate('audit.entries')} sx={TABLE_STYLE}>
          <thead>
            <tr>
              {COLUMNS.map((name) => (
                <TableCell key={name} variant="head" component="th" scope="col">
                  {translate(`audit.columns.${name}`)}
                </TableCell>
              ))}
            </tr>
          </thead>
          {shown.map((entry, index) => (
            <EntryRow
              // Under another filter, the same entry stands for another of its records.
              key={`${entry.id} ${entry.resource} ${entry.key}`}
              entry={entry}
              startsOpen={opensFirst && index === 0}
            />
          ))}
        </Table>
        {shown.length === 0 && <CardMessage failed={error !== null}>{note}</CardMessage>}
      </Box>
    </DialogHost>
  );
}
