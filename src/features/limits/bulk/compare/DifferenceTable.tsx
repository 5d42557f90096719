import { Box, Checkbox, Link } from '@mui/material';
import { useMemo, useState } from 'react';
import { useTranslate } from 'react-admin';
import { toggledIn } from '../../../../../core/values';
import {
  DEFAULT_TYPE,
  limitTypeName,
  placeKey,
  type Content,
} from '../../../../../domain/limits/limit';
import type { Difference } from '../../../../../domain/limits/wire';
import { useCount } from '../../../../ui/format';
import { useOnPhone } from '../../../../ui/LargeDialog';
import { FRAMED, UNDERLINED } from '../../../../ui/layout';
import { PlainTable, type PlainColumn } from '../../../../ui/PlainTable';
import { useDescriptions } from '../../preview/useDescriptions';

const LINES_SHOWN = 3;

interface Props {
  rows: Difference[];
  names: [own: string, other: string];
  /** A template's rows have no names. */
  isTemplate: boolean;
  /** Absent for those who cannot change limits. */
  ticks?: { has: (row: Difference) => boolean; toggle: (row: Difference) => void };
}

/** On a phone, a limit's name stands above its amounts, so that both sides stay in view. */
const STACKED = {
  'table, thead, tbody': { display: 'block' },
  tr: {
    display: 'grid',
    gridTemplateColumns: 'repeat(3, minmax(0, 1fr))',
    position: 'relative',
    ...UNDERLINED,
  },
  'tr > :is(td, th)': { height: 'auto', px: 1, border: 0 },
  '.name': { gridColumn: '1 / -1' },
  'tr > .tick': { position: 'absolute', width: 'auto', px: 0 },
  'tr > .tick + .name': { pl: 5 },
  'thead .name': { display: 'none' },
  '.lines div': { overflowX: 'auto' },
  'th.lines': { whiteSpace: 'normal' },
};

const STYLE = {
  ...FRAMED,
  td: { verticalAlign: 'top', py: 1, lineHeight: '22px' },
  '.lines': { whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' },
  '.tick': { width: '1%', py: 0, pr: 0 },
};

export function DifferenceTable({ rows, names, isTemplate, ticks }: Props) {
  const [translate, counted, onPhone] = [useTranslate(), useCount(), useOnPhone()];
  const tables = useMemo(
    () => [{ operators: [], tables: rows.map(({ tableId }) => tableId) }],
    [rows],
  );
  const describe = useDescriptions(tables);
  const [opened, setOpened] = useState<string[]>([]);

  const nameOf = ({ tableId, currency, limitType }: Difference) =>
    [
      ...describe.names('tables', [tableId]),
      currency,
      ...(limitType === DEFAULT_TYPE ? [] : [limitTypeName(limitType)]),
    ].join(' · ');

  /** Each line is a label and the two sides' values. */
  function linesOf({ own, other }: Difference) {
    const bare = (side: Content | null) =>
      side && { ...side, templateId: null, ...(isTemplate && { limitName: null }) };
    const none = translate('limitsCompare.noLimit');
    return describe
      .values({ before: bare(own), after: bare(other) })
      .map(({ label, before, text }, at) =>
        before === undefined
          ? [label, ...[own, other].map((side) => (side ? text : at ? '' : none))]
          : [label, before, text],
      );
  }

  const lined = rows.map((row) => {
    const all = linesOf(row);
    const [few, isOpen] = [
      row.kind === 'different' ? LINES_SHOWN : 1,
      opened.includes(placeKey(row)),
    ];
    return { row, isOpen, shown: isOpen ? all : all.slice(0, few), more: all.length - few };
  });
  const toggle = (key: string) => setOpened(toggledIn(opened, key));
  type Lined = (typeof lined)[number];

  const linesAt = (at: number, { shown }: Lined) =>
    shown.map((line, index) => <div key={index}>{line[at] || '\u00A0'}</div>);
  const side = (head: string, at: number): PlainColumn<Lined> => ({
    head,
    className: 'lines',
    cell: (each) => linesAt(at + 1, each),
  });
  const tick: PlainColumn<Lined> = {
    head: (
      <Box component="span" sx={{ position: 'absolute', opacity: 0, width: 1, overflow: 'hidden' }}>
        {translate('selection.title')}
      </Box>
    ),
    className: 'tick',
    cell: ({ row }) => (
      <Checkbox
        size="small"
        checked={ticks?.has(row)}
        slotProps={{ input: { 'aria-label': nameOf(row) } }}
        onChange={() => ticks?.toggle(row)}
      />
    ),
  };
  const columns: PlainColumn<Lined>[] = [
    ...(ticks ? [tick] : []),
    {
      head: translate('limitsCompare.limit'),
      className: 'name',
      cell: ({ row, isOpen, more }) => (
        <>
          {nameOf(row)}{' '}
          {more > 0 && (
            <Link
              component="button"
              underline="always"
              sx={{ ml: 1, verticalAlign: 'baseline' }}
              aria-expanded={isOpen}
              onClick={() => toggle(placeKey(row))}
            >
              {isOpen
                ? translate('limitsPreview.collapseAll')
                : counted('limitsCompare.moreAmounts', more)}
            </Link>
          )}
        </>
      ),
    },
    {
      head: translate('limitsCompare.amount'),
      className: 'lines',
      cell: (each) => linesAt(0, each),
    },
    ...names.map(side),
  ];
  return (
    <PlainTable
      label={translate('limitsCompare.differences')}
      columns={columns}
      rows={lined}
      keyOf={({ row }) => placeKey(row)}
      sx={[STYLE, onPhone && STACKED]}
    />
  );
}
