import Visibility from '@mui/icons-material/VisibilityOutlined';
import {
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableRow,
  TableSortLabel,
} from '@mui/material';
import { useMemo, useState } from 'react';
import { useTranslate } from 'react-admin';
import { compareValues } from '../../api/wireLists';
import { PagerBar } from '../../crud/list/Pager';
import { Blank, formatTime } from '../../crud/list/Value';
import { IconAction } from '../../ui/IconAction';
import { DetailsDialog } from './DetailsDialog';
import { COLUMNS, type Entry } from './entries';

const PAGE_SIZE = 25;

const STYLE = {
  borderTop: 1,
  borderColor: 'divider',
  '& td': { maxWidth: 420, overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
  '& tr > :last-child': { position: 'sticky', right: 0, width: '1%', textAlign: 'right' },
  '& td:last-child': { bgcolor: 'background.paper' },
};

interface Sort {
  column: (typeof COLUMNS)[number];
  direction: 'asc' | 'desc';
}

/** Ties go by time and then as they came, newest first, so that both directions tell one story. */
function sorted(entries: Entry[], { column, direction }: Sort): Entry[] {
  const ascending = entries.toSorted(
    (a, b) =>
      compareValues(a[column], b[column]) ||
      compareValues(a.timestamp, b.timestamp) ||
      b.position - a.position,
  );
  return direction === 'asc' ? ascending : ascending.reverse();
}

/** All entries come at once, so they are sorted and paged here. */
export function EntryTable({ entries }: { entries: Entry[] }) {
  const translate = useTranslate();
  const [sort, setSort] = useState<Sort>({ column: 'timestamp', direction: 'desc' });
  const [{ page, perPage }, setPaging] = useState({ page: 1, perPage: PAGE_SIZE });
  const [shown, setShown] = useState<Entry>();
  const rows = useMemo(() => sorted(entries, sort), [entries, sort]);

  function sortBy(column: Sort['column']) {
    const turns = column === sort.column && sort.direction === 'asc';
    setSort({ column, direction: turns ? 'desc' : 'asc' });
    setPaging({ page: 1, perPage });
  }

  return (
    <>
      <TableContainer sx={STYLE}>
        <Table>
          <TableHead>
            <TableRow>
              {COLUMNS.map((column) => {
                const direction = column === sort.column ? sort.direction : undefined;
                return (
                  <TableCell key={column} sortDirection={direction}>
                    <TableSortLabel
                      active={direction !== undefined}
                      direction={direction}
                      onClick={() => sortBy(column)}
                    >
                      {translate(`logs.columns.${column}`)}
                    </TableSortLabel>
                  </TableCell>
                );
              })}
              <TableCell>{translate('crud.actions')}</TableCell>
            </TableRow>
          </TableHead>
          <TableBody>
            {rows.slice((page - 1) * perPage, page * perPage).map((entry) => (
              <TableRow key={entry.position}>
                {COLUMNS.map((column) => (
                  <TableCell key={column}>
                    {(column === 'timestamp' ? formatTime(entry[column]) : entry[column]) || (
                      <Blank />
                    )}
                  </TableCell>
                ))}
                <TableCell>
                  <IconAction
                    label={translate('logs.show')}
                    icon={Visibility}
                    onClick={() => setShown(entry)}
                  />
                </TableCell>
              </TableRow>
            ))}
          </TableBody>
        </Table>
      </TableContainer>
      <PagerBar
        total={rows.length}
        pageSize={PAGE_SIZE}
        page={page}
        perPage={perPage}
        setPage={(next) => setPaging({ page: next, perPage })}
        setPerPage={(next) => setPaging({ page: 1, perPage: next })}
      />
      {shown && <DetailsDialog entry={shown} onClose={() => setShown(undefined)} />}
    </>
  );
}
