import { Alert, Paper } from '@mui/material';
import { createContext, use, type ReactNode } from 'react';
import { useTranslate, type RaRecord, type TranslateFunction } from 'react-admin';
import { asText, type Values } from '../../../core/values';
import type { Slots } from '../../crud/entity';
import { useDealerNames, useTableStatuses } from '../live/polls';

export const namesOf = ({ name, tableId }: RaRecord) => ({
  name: asText(name),
  tableId: asText(tableId),
});

/** Why players could not use the table. What a back end does not tell is not held against it. */
export function openingWarning({ sourceIds, hasLimits }: RaRecord, translate: TranslateFunction) {
  return [
    Array.isArray(sourceIds) && sourceIds.length === 0 && translate('tables.noSource'),
    hasLimits === false && translate('tables.noLimits'),
  ]
    .filter(Boolean)
    .join(' ');
}

interface Polled {
  data?: Values;
  rounds?: Values;
  failure?: string;
}

// Above the list it would move the rows, and another table's switch under the pointer.
const FLOATING = { position: 'sticky', bottom: 16, zIndex: 4, mt: 2, border: 0, boxShadow: 4 };

interface Known {
  statuses: Polled;
  names: Polled;
}

const Live = createContext<Known>({ statuses: {}, names: {} });

/** Polls once for all rows. Only the live cells are drawn again when an answer comes. */
export const LiveTables = ({ children }: { children: ReactNode }) => (
  <KnownTables statuses={useTableStatuses()} names={useDealerNames()}>
    {children}
  </KnownTables>
);

/** Gives the live cells what is known, and says why if that is nothing. */
export function KnownTables({ statuses, names, children }: Known & { children: ReactNode }) {
  const translate = useTranslate();
  return (
    <Live value={{ statuses, names }}>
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
    </Live>
  );
}

function stateOf({ data, failure }: Polled, table: Values) {
  const status = data?.[asText(table.tableId)];
  if (!data && !failure) return { state: 'loading' } as const;
  if (typeof status !== 'string') return { state: 'unknown', failure } as const;
  return { state: status === 'closed' ? 'closed' : 'open' } as const;
}

function croupierOf({ data, failure }: Polled, table: Values) {
  const name = data?.[asText(table.tableId)];
  return { name: typeof name === 'string' ? name : '', loading: !data && !failure, failure };
}

export const useTableState = (table: Values) => stateOf(use(Live).statuses, table);
export const useCroupier = (table: Values) => croupierOf(use(Live).names, table);

/** The id of the running round, empty if none is. Undefined where rounds are not told. */
export function useRound(table: Values): string | undefined {
  const { rounds } = use(Live).statuses;
  return rounds && asText(rounds[asText(table.tableId)]);
}

/** The live columns as their cells show them. The stored `closed` may lag behind. */
export function useLiveColumns(): Slots['exported'] {
  const { statuses, names } = use(Live);
  return {
    closed: (table, translate) =>
      translate(`tables.state.${statuses.data ? stateOf(statuses, table).state : 'unknown'}`),
    croupier: (table, translate) =>
      names.data ? croupierOf(names, table).name : translate('tables.state.unknown'),
  };
}
