import { useMediaQuery } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { asText, type Values } from '../../../../core/values';
import { PagerBar } from '../../../crud/list/Pager';
import { CardMessage } from '../../../ui/CardMessage';
import { PINNED_ACTIONS } from '../../../ui/pinnedActions';
import { PlainTable, type PlainColumn } from '../../../ui/PlainTable';
import { Reloading } from '../../../ui/ProgressBar';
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

const stacked = (stack: Fact[], show: (fact: Fact) => ReactNode) =>
  stack.map((fact) => (
    <div key={fact.name} className={stack.length > 1 ? 'stacked' : undefined}>
      {show(fact)}
    </div>
  ));

interface Props {
  list: GrantList;
  columns: Fact[];
  actions: (row: Values) => ReactNode;
  /** A first column, of checkboxes. */
  selection?: PlainColumn<Values>;
}

export function GrantTable({ list, columns, actions, selection }: Props) {
  const translate = useTranslate();
  const labelOf = useFactLabel();
  const isNarrow = useMediaQuery(NARROW);
  const facts = stacksOf(columns, isNarrow).map((stack): PlainColumn<Values> => ({
    head: stacked(stack, labelOf),
    cell: (row) => stacked(stack, (fact) => <FactValue fact={fact} row={row} />),
  }));
  const last = { head: translate('crud.actions'), cell: actions, className: 'row-actions' };
  return (
    <Reloading busy={list.loading}>
      <PlainTable
        columns={[...(selection ? [selection] : []), ...facts, last]}
        rows={list.rows}
        keyOf={({ id }) => asText(id)}
        sx={[STYLE, isNarrow && NARROW_STYLE]}
      />
      {list.rows.length === 0 ? (
        <CardMessage failed={list.failed}>{list.note}</CardMessage>
      ) : (
        <PagerBar {...list.pager} />
      )}
    </Reloading>
  );
}
