import {
  Box,
  LinearProgress,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableRow,
  useMediaQuery,
} from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { asText, type Values } from '../../../../core/values';
import { PagerBar } from '../../../crud/list/Pager';
import { CardMessage } from '../../../ui/CardMessage';
import { PINNED_ACTIONS } from '../../../ui/pinnedActions';
import type { Fact } from '../provider';
import { FactValue, useFactLabel } from './facts';
import type { GrantList } from './useGrantList';

const STYLE = {
  ...PINNED_ACTIONS,
  '& th, & td': { px: 0.625, '&:first-of-type': { pl: 2 } },
  '& td': { py: 0.75, maxWidth: 240, overflowWrap: 'break-word' },
  '& td code': {
    display: 'block',
    maxWidth: 100,
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    whiteSpace: 'nowrap',
  },
  '& td .name': { display: 'block', minWidth: 110 },
  // Whole, and on one line unless it is long.
  '& td .id': { display: 'block', width: 'max-content', maxWidth: 220 },
  // A reason takes two lines at most. Show has all of it.
  '& td small': {
    display: '-webkit-box',
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: 2,
    overflow: 'hidden',
    width: 0,
    minWidth: 'max(100%, 100px)',
  },
};

const NARROW = '(max-width: 1599px)';

const NARROW_STYLE = {
  // Four buttons take two lines.
  '&:has(.row-actions > :nth-child(4)) td.row-actions': { whiteSpace: 'normal', minWidth: 72 },
  '& td .id': { maxWidth: 150 },
  '& .stacked time': { whiteSpace: 'nowrap' },
  '& td .stacked + .stacked': { color: 'text.secondary' },
};

/** The facts of each column. One whose place is hidden keeps a column of its own. */
function stacksOf(facts: Fact[], isNarrow: boolean): Fact[][] {
  const isUnder = ({ under }: Fact) => isNarrow && facts.some(({ name }) => name === under);
  return facts
    .filter((fact) => !isUnder(fact))
    .map((top) => [top, ...facts.filter((fact) => isUnder(fact) && fact.under === top.name)]);
}

const cellsOf = (stacks: Fact[][], show: (fact: Fact) => ReactNode) =>
  stacks.map((stack) => (
    <TableCell key={stack[0]?.name}>
      {stack.map((fact) => (
        <div key={fact.name} className={stack.length > 1 ? 'stacked' : undefined}>
          {show(fact)}
        </div>
      ))}
    </TableCell>
  ));

interface Props {
  list: GrantList;
  columns: Fact[];
  actions: (row: Values) => ReactNode;
  /** A first column, of checkboxes. */
  selection?: { head: ReactNode; cell: (row: Values) => ReactNode };
}

export function GrantTable({ list, columns, actions, selection }: Props) {
  const translate = useTranslate();
  const labelOf = useFactLabel();
  const isNarrow = useMediaQuery(NARROW);
  const stacks = stacksOf(columns, isNarrow);
  return (
    <Box sx={{ position: 'relative' }} aria-busy={list.loading}>
      {list.loading && (
        <LinearProgress
          aria-label={translate('crud.loading')}
          sx={{ position: 'absolute', inset: '0 0 auto', height: 2, zIndex: 3 }}
        />
      )}
      <TableContainer sx={[STYLE, isNarrow && NARROW_STYLE]}>
        <Table>
          <TableHead>
            <TableRow>
              {selection && <TableCell>{selection.head}</TableCell>}
              {cellsOf(stacks, labelOf)}
              <TableCell className="row-actions">{translate('crud.actions')}</TableCell>
            </TableRow>
          </TableHead>
          <TableBody>
            {list.rows.map((row, index) => (
              <TableRow key={asText(row.id) || `#${index}`}>
                {selection && <TableCell>{selection.cell(row)}</TableCell>}
                {cellsOf(stacks, (fact) => (
                  <FactValue fact={fact} row={row} />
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
