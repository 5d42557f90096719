import {
  Alert,
  Button,
  Tab,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableRow,
  Tabs,
} from '@mui/material';
import { useMemo, useState } from 'react';
import { useTranslate } from 'react-admin';
import {
  isWritten,
  OUTCOMES,
  type ImportRow,
  type Outcome,
} from '../../../../domain/currencies/importRows';
import { largeMove } from '../../../../domain/currencies/rates';
import { RowDetails } from './RowDetails';

const ROWS_AT_ONCE = 200;

/** In the file's order, but with the large moves first. */
function ordered(rows: ImportRow[]) {
  return rows
    .map((row) => ({ ...row, move: largeMove(row.before?.toEUR, row.after?.toEUR) }))
    .sort((a, b) => Number(!a.move) - Number(!b.move) || (a.line ?? 1e9) - (b.line ?? 1e9));
}

/** One tab for each outcome. The one that most needs a look is open. */
export function ImportPreview({ rows: planned }: { rows: ImportRow[] }) {
  const translate = useTranslate();
  const rows = useMemo(() => ordered(planned), [planned]);
  const having = (outcome: Outcome) => rows.filter((row) => row.outcome === outcome);
  const [tab, setTab] = useState(() => OUTCOMES.find((each) => having(each)[0]) ?? 'new');
  const [limit, setLimit] = useState(ROWS_AT_ONCE);
  const listed = having(tab);
  const rejected = having('rejected').length;
  const moves = rows.filter(({ move }) => move).length;

  return (
    <>
      {rejected > 0 && (
        <Alert severity="error">
          {translate('currencyImport.rejected', { smart_count: rejected })}
        </Alert>
      )}
      {moves > 0 && (
        <Alert severity="warning">
          {translate('currencyImport.largeMoves', { smart_count: moves })}
        </Alert>
      )}
      {rejected === 0 && !rows.some(isWritten) && (
        <Alert severity="info">{translate('currencyImport.nothingToDo')}</Alert>
      )}
      <Tabs
        value={tab}
        variant="scrollable"
        onChange={(_, outcome: Outcome) => setTab(outcome)}
        sx={{ flexShrink: 0 }}
      >
        {OUTCOMES.map((outcome) => (
          <Tab
            key={outcome}
            value={outcome}
            label={`${translate(`currencyImport.outcomes.${outcome}`)} (${having(outcome).length})`}
            disabled={having(outcome).length === 0}
          />
        ))}
      </Tabs>
      <TableContainer key={tab} sx={{ minHeight: 120, height: 380 }}>
        <Table stickyHeader size="small">
          <TableHead>
            <TableRow>
              <TableCell sx={{ width: 64 }}>{translate('currencyImport.line')}</TableCell>
              <TableCell sx={{ width: 88 }}>{translate('currencyImport.code')}</TableCell>
              <TableCell>{translate('currencyImport.details')}</TableCell>
            </TableRow>
          </TableHead>
          <TableBody>
            {listed.slice(0, limit).map((row, index) => (
              <TableRow key={index}>
                <TableCell sx={{ color: 'text.secondary' }}>{row.line}</TableCell>
                <TableCell sx={{ fontWeight: 600 }}>{row.code.slice(0, 40)}</TableCell>
                <TableCell>
                  <RowDetails row={row} move={row.move} />
                </TableCell>
              </TableRow>
            ))}
          </TableBody>
        </Table>
        {listed.length > limit && (
          <Button onClick={() => setLimit(limit + ROWS_AT_ONCE)}>
            {translate('preview.showMore', { count: listed.length - limit })}
          </Button>
        )}
      </TableContainer>
    </>
  );
}
