import { Button } from '@mui/material';
import { useTranslate } from 'react-admin';
import { GAPS, MAX_FOUND_CELLS, type Gap } from '../../../../domain/limits/wire';
import { useProvider } from '../../../api/dataProvider';
import { toast } from '../../../api/toast';
import { useRead } from '../../../api/useRead';
import { formatCount, useCount } from '../../../ui/format';
import { FRAMED, Inline, OVERLINED } from '../../../ui/layout';
import { useCancellable } from '../../../ui/useCancellable';
import { cellIn, STATES, type Grid } from './grid';
import { stateStyle } from './gridStyle';
import type { Selection } from './useGridInput';

const LEGEND = {
  m: 0,
  mr: 'auto',
  p: 0,
  listStyle: 'none',
  fontSize: '0.8125rem',
  '& li': { ...FRAMED, px: 1.25, py: 0.5 },
};

export interface Sheet {
  operator: number;
  limitType: number;
  /** Columns besides the operator's own. */
  currency: string[];
  table?: number;
}

interface Props {
  sheet: Sheet;
  grid: Grid;
  selection: Selection;
}

const isWhole = ({ rows, whole }: Grid) => rows.length === whole.tables;
const cellsThatAre = ({ cells }: Grid, gap: Gap) => cells.filter(({ state }) => state === gap);

/** Of all pages. Every limit must be read to know the suspicious ones, so they come later. */
function useTotals({ operator, limitType }: Sheet, grid: Grid) {
  const { data, failure } = useRead(
    'getGaps',
    { operator, limitType, kind: 'suspicious' },
    { withLists: true, enabled: !isWhole(grid), gcTime: 0 },
  );
  const suspicious = isWhole(grid) ? cellsThatAre(grid, 'suspicious').length : data?.total;
  const { cells, set } = grid.whole;
  const inOrder = suspicious === undefined ? undefined : Math.max(0, set - suspicious);
  return { set: inOrder, suspicious, missing: cells - set, failure };
}

/** Selects such cells on every page. */
function SelectGaps({
  sheet,
  grid,
  selection,
  kind,
  disabled,
}: Props & { kind: Gap; disabled: boolean }) {
  const [translate, provider] = [useTranslate(), useProvider()];
  const { start, running } = useCancellable(async (signal) => {
    const { total, items } = await provider.getGaps(
      { ...sheet, kind, limit: MAX_FOUND_CELLS },
      { signal },
    );
    // The totals count all tables, and the one that is chosen may have none.
    if (total === 0) return toast.info(translate('limitsCoverage.noneInTable'));
    selection.replace(
      items.flatMap(({ tableId, currencies }) =>
        currencies.map((code) => cellIn(kind, tableId, code)),
      ),
    );
    if (total > MAX_FOUND_CELLS)
      toast.info(
        translate('limitsCoverage.firstSelected', { count: formatCount(MAX_FOUND_CELLS) }),
      );
  });
  return (
    <Button
      size="small"
      color="inherit"
      disabled={disabled}
      loading={running}
      onClick={isWhole(grid) ? () => selection.replace(cellsThatAre(grid, kind)) : start}
    >
      {translate(`limitsCoverage.${kind === 'missing' ? 'selectMissing' : 'selectSuspicious'}`)}
    </Button>
  );
}

type ToolbarProps = Omit<Props, 'selection'> & { selection?: Selection; onFill: () => void };

/** The totals, which are also the legend, and what can be done with a selection. */
export function GridToolbar({ sheet, grid, selection, onFill }: ToolbarProps) {
  const [translate, counted] = [useTranslate(), useCount()];
  const totals = useTotals(sheet, grid);
  const count = selection?.cells.length ?? 0;
  const unknown = { count: totals.failure ? '?' : '…' };
  return (
    <Inline sx={{ px: 2, py: 1.25, ...OVERLINED }}>
      <Inline
        component="ul"
        aria-label={translate('limitsCoverage.totals')}
        sx={[stateStyle, LEGEND]}
      >
        {STATES.map((state) => {
          const [total, text] = [totals[state], `limitsCoverage.totalOf.${state}`];
          return (
            <li
              key={state}
              className={total ? state : undefined}
              title={total === undefined ? totals.failure : undefined}
            >
              {total === undefined ? translate(text, unknown) : counted(text, total)}
            </li>
          );
        })}
      </Inline>
      {selection && (
        <>
          {GAPS.map((kind) => (
            <SelectGaps
              key={kind}
              {...{ sheet, grid, selection, kind }}
              disabled={totals[kind] === 0}
            />
          ))}
          <Button
            size="small"
            color="inherit"
            disabled={count === 0}
            onClick={() => selection.replace([])}
          >
            {translate('limitsCoverage.clear')}
          </Button>
          <Button size="small" variant="contained" disabled={count === 0} onClick={onFill}>
            {count > 0
              ? counted('limitsCoverage.fillCount', count)
              : translate('limitsCoverage.fill')}
          </Button>
        </>
      )}
    </Inline>
  );
}
