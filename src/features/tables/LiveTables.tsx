import { Alert, Paper } from '@mui/material';
import { createContext, use, type ReactNode } from 'react';
import { useTranslate, type RaRecord } from 'react-admin';
import { asText, type Values } from '../../../core/values';
import { useDealerNames, useTableStatuses } from '../live/useLiveTables';

interface Polled {
  data?: Values;
  failure?: string;
}

// Above the list it would move the rows, and another table's switch under the pointer.
const FLOATING = { position: 'sticky', bottom: 16, zIndex: 4, mt: 2, border: 0, boxShadow: 4 };

const Statuses = createContext<Polled>({});
const Names = createContext<Polled>({});

/** Polls once for all rows. Only the live cells are drawn again when an answer comes. */
export function LiveTables({ children }: { children: ReactNode }) {
  const translate = useTranslate();
  const [statuses, names] = [useTableStatuses(), useDealerNames()];
  return (
    <Statuses value={statuses}>
      <Names value={names}>
        {children}
        {(statuses.failure ?? names.failure) && (
          <Paper sx={FLOATING}>
            <Alert severity="warning">
              {statuses.failure && (
                <div>{translate('tables.statusesFailed', { cause: statuses.failure })}</div>
              )}
              {names.failure && (
                <div>{translate('tables.namesFailed', { cause: names.failure })}</div>
              )}
            </Alert>
          </Paper>
        )}
      </Names>
    </Statuses>
  );
}

export function useTableState(table: RaRecord) {
  const { data, failure } = use(Statuses);
  const status = data?.[asText(table.tableId)];
  if (!data && !failure) return { state: 'loading' } as const;
  if (typeof status !== 'string') return { state: 'unknown', failure } as const;
  return { state: status === 'closed' ? 'closed' : 'open' } as const;
}

export function useCroupier(table: RaRecord) {
  const { data, failure } = use(Names);
  const name = data?.[asText(table.tableId)];
  return { name: typeof name === 'string' ? name : '', loading: !data && !failure, failure };
}
