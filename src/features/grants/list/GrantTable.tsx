import {
  Box,
  LinearProgress,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableRow,
} from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { asText, type Values } from '../../../../core/values';
import { PagerBar } from '../../../crud/list/Pager';
import { CardMessage } from '../../../ui/CardMessage';
import { PINNED_ACTIONS } from '../../../ui/pinnedActions';
import type { Fact } from '../provider';
import { FactLabel, FactValue } from './FactValue';
import type { GrantList } from './useGrantList';

const STYLE = {
  ...PINNED_ACTIONS,
  '& th, & td': { px: 0.625, '&:first-of-type': { pl: 2 } },
  '& td': { py: 0.75, maxWidth: 240, overflowWrap: 'break-word' },
  '& td > code': {
    display: 'block',
    maxWidth: 100,
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    whiteSpace: 'nowrap',
  },
  '& td > .name': { display: 'block', minWidth: 110 },
  // Whole, and on one line unless it is long.
  '& td > .id': { display: 'block', width: 'max-content', maxWidth: 220 },
  // A reason takes two lines at most. Show has all of it.
  '& td > small': {
    display: '-webkit-box',
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: 2,
    overflow: 'hidden',
    width: 0,
    minWidth: 'max(100%, 100px)',
  },
};

interface Props {
  list: GrantList;
  columns: Fact[];
  actions: (row: Values) => ReactNode;
}

export function GrantTable({ list, columns, actions }: Props) {
  const translate = useTranslate();
  return (
    <Box sx={{ position: 'relative' }} aria-busy={list.loading}>
      {list.loading && (
        <LinearProgress
          aria-label={translate('crud.loading')}
          sx={{ position: 'absolute', inset: '0 0 auto', height: 2, zIndex: 3 }}
        />
      )}
      <TableContainer sx={STYLE}>
        <Table>
          <TableHead>
            <TableRow>
              {columns.map((fact) => (
                <TableCell key={fact.name}>
                  <FactLabel fact={fact} />
                </TableCell>
              ))}
              <TableCell className="row-actions">{translate('crud.actions')}</TableCell>
            </TableRow>
          </TableHead>
          <TableBody>
            {list.rows.map((row, index) => (
              <TableRow key={asText(row.id) || `#${index}`}>
                {columns.map((fact) => (
                  <TableCell key={fact.name}>
                    <FactValue fact={fact} row={row} />
                  </TableCell>
                ))}
                <TableCell className="row-actions">{actions(row)}</TableCell>
              </TableRow>
            ))}
          </TableBody>
        </Table>
      </TableContainer>
      {list.rows.length === 0 ? (
        <CardMessage failed={list.failed}>{list.note}</CardMessage>
      ) : (
        <PagerBar {...list.pager} />
      )}
    </Box>
  );
}
