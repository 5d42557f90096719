import {
  Button,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableRow,
} from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { PagerBar } from '../../crud/list/Pager';
import { usePaging } from '../grants/import/grid/usePaging';
import { maskedCells } from '../grants/import/rows';
import type { Entry } from '../grants/import/survey';
import { useCause } from '../grants/import/useTexts';

const ALWAYS_SHOWN = 5;

/** Text stands for an error that names no line of the file. */
export function ErrorTable({ errors }: { errors: (Entry | string)[] }) {
  const [translate, causeOf] = [useTranslate(), useCause()];
  const [opened, setOpened] = useState(false);
  const { shown, isPaged, paging } = usePaging(errors);
  const isShort = errors.length <= ALWAYS_SHOWN;
  const cellsOf = (error: Entry | string) =>
    typeof error === 'string'
      ? ['', error, '']
      : [error.row.line, causeOf(error), maskedCells('chips', error.row).join(';')];
  return (
    <>
      {!isShort && (
        <Button
          variant="outlined"
          aria-expanded={opened}
          sx={{ alignSelf: 'start' }}
          onClick={() => setOpened(!opened)}
        >
          {translate(opened ? 'freeChips.hideErrors' : 'freeChips.showErrors')}
        </Button>
      )}
      {(isShort || opened) && (
        <TableContainer>
          <Table
            aria-label={translate('freeChips.errors')}
            sx={{
              minWidth: 560,
              '& td': { whiteSpace: 'normal' },
              '& td + td': { overflowWrap: 'anywhere' },
            }}
          >
            <TableHead>
              <TableRow>
                {['line', 'error', 'data'].map((name) => (
                  <TableCell key={name}>{translate(`freeChips.columns.${name}`)}</TableCell>
                ))}
              </TableRow>
            </TableHead>
            <TableBody>
              {shown.map((error, index) => (
                <TableRow key={index}>
                  {cellsOf(error).map((cell, column) => (
                    <TableCell key={column}>{cell}</TableCell>
                  ))}
                </TableRow>
              ))}
            </TableBody>
          </Table>
          {isPaged && <PagerBar {...paging} />}
        </TableContainer>
      )}
    </>
  );
}
