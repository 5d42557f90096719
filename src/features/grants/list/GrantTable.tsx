import { Box, Chip, useMediaQuery } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Fault } from '../../../../core/faults/fault';
import { textOf, utcOf } from '../../../../core/loose';
import { asText, type Values } from '../../../../core/values';
import { FILE_COLUMNS, FORM_COLUMNS } from '../../../../domain/grants/columns';
import { DELIVERIES } from '../../../../domain/grants/wire';
import { PagerBar } from '../../../crud/list/Pager';
import { Blank } from '../../../crud/list/Value';
import { OperatorName } from '../../operators/OperatorLink';
import { inOwnWords } from '../../../i18n/language';
import { Facts } from '../../../ui/labelled';
import { CardMessage, ELLIPSIS, TWO_LINES } from '../../../ui/layout';
import { PlainTable, type PlainColumn } from '../../../ui/PlainTable';
import { Reloading } from '../../../ui/ProgressBar';
import { Secret } from '../../../ui/Secret';
import { PlayerLink } from '../../players/PlayerLink';
import type { Fact } from '../provider';
import type { GrantList } from './useGrantList';

const COLOURS = {
  pending: 'info',
  delivered: 'success',
  refused: 'error',
  unknown: 'warning',
  withdrawn: 'default',
} as const;

/** The ledger counts as refused what was canceled before it was delivered, but nobody refused it. */
export const deliveryOf = ({ delivery, canceled }: Values) =>
  delivery === 'refused' && canceled
    ? 'withdrawn'
    : (DELIVERIES.find((each) => each === delivery) ?? 'unknown');

export function DeliveryBadge({ row }: { row: Values }) {
  const translate = useTranslate();
  const delivery = deliveryOf(row);
  const reason = inOwnWords(asText(row.reason), row.reasonFault as Fault | undefined);
  const label = translate(`grantLedger.delivery.${delivery}`);
  return (
    <>
      <Chip variant="outlined" color={COLOURS[delivery]} label={label} />
      {reason && (
        <Box component="small" title={reason} sx={{ display: 'block', color: 'text.secondary' }}>
          {reason}
        </Box>
      )}
    </>
  );
}

const DECLARED = [...Object.values(FILE_COLUMNS), ...Object.values(FORM_COLUMNS)].flat();

/** Without a text of its own, a fact is named as its column of a form or a file is. */
export function useFactLabel() {
  const translate = useTranslate();
  return ({ name, as }: Fact) => {
    const declared = DECLARED.find((column) => column.name === name)?.label;
    const label = translate(`freeSpins.fields.${name}`, { _: declared });
    return as === 'time' ? translate('crud.utc', { label }) : label;
  };
}

/** A narrow column may break it between the day and the time, and nowhere else. */
const Time = ({ iso }: { iso: string }) => (
  <time dateTime={iso}>
    <span style={{ whiteSpace: 'nowrap' }}>{iso.slice(0, 10)}</span> {iso.slice(11, 19)}
  </time>
);

function FactValue({ fact, row }: { fact: Fact; row: Values }) {
  const translate = useTranslate();
  const value = fact.value ? fact.value(row) : row[fact.name];
  const text = textOf(value);
  if (fact.as === 'delivery') return <DeliveryBadge row={row} />;
  if (fact.as === 'operator' && row.operatorName)
    return <OperatorName id={row.operatorId} name={asText(row.operatorName)} />;
  if (text === '') return <Blank />;
  if (fact.as === 'operator') return <OperatorName id={value} />;
  if (fact.as === 'secret') return <Secret text={text} />;
  if (fact.as === 'code') return <code title={text}>{text}</code>;
  if (fact.name === 'playerId' || fact.name === 'userId')
    return (
      <span className={fact.as}>
        <PlayerLink operatorId={row.operatorId} playerId={text} />
      </span>
    );
  if (fact.as === 'name' || fact.as === 'id') return <span className={fact.as}>{text}</span>;
  if (fact.as === 'time' && utcOf(value)) return <Time iso={utcOf(value)} />;
  if (['type', 'state', 'status'].includes(fact.name)) return inOwnWords(text);
  return typeof value === 'boolean' ? translate(value ? 'crud.yes' : 'crud.no') : text;
}

export function FactList({ facts, row }: { facts: Fact[]; row: Values }) {
  const labelOf = useFactLabel();
  return (
    <Facts
      of={facts.map((fact) => [labelOf(fact), <FactValue key={fact.name} fact={fact} row={row} />])}
    />
  );
}

const STYLE = {
  '& th, & td': { px: 0.625, '&:first-of-type': { pl: 2 } },
  '& td': { py: 0.75, maxWidth: 240, overflowWrap: 'break-word' },
  '& td code': { display: 'block', maxWidth: 100, ...ELLIPSIS },
  '& td .name': { display: 'block', minWidth: 110 },
  // Whole, and on one line unless it is long.
  '& td .id': { display: 'block', width: 'max-content', maxWidth: 220 },
  // A reason takes two lines at most. Show has all of it.
  '& td small': { ...TWO_LINES, width: 0, minWidth: 'max(100%, 100px)' },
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
  actions?: (row: Values) => ReactNode;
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
  const last = actions && {
    head: translate('crud.actions'),
    cell: actions,
    className: 'row-actions',
  };
  return (
    <Reloading busy={list.loading}>
      <PlainTable
        columns={[selection, ...facts, last].filter((column) => column !== undefined)}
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
