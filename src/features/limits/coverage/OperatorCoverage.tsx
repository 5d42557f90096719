import { Box, Button } from '@mui/material';
import { lazy } from 'react';
import { useTranslate, type RaRecord } from 'react-admin';
import { groupedDigits } from '../../../../core/numbers';
import { useProvider } from '../../../api/dataProvider';
import { messageOf } from '../../../api/messageOf';
import { useDialog } from '../../../crud/useDialog';
import { toast } from '../../../api/toast';
import { CoverageGrid } from './CoverageGrid';
import { STATES, type Cell, type CellState, type Grid } from './grid';
import { stateStyle } from './gridStyle';
import { useSelection, type Selection } from './useGridInput';

const WRAP = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 };

const LEGEND = {
  ...WRAP,
  m: 0,
  mr: 'auto',
  p: 0,
  listStyle: 'none',
  fontSize: '0.8125rem',
  '& li': { px: 1.25, py: 0.5, border: 1, borderColor: 'divider', borderRadius: 1 },
};

interface ToolbarProps {
  grid: Grid;
  selection: Selection;
  onFill: () => void;
}

/** The totals, which are also the legend, and what can be done with a selection. */
function GridToolbar({ grid, selection, onFill }: ToolbarProps) {
  const translate = useTranslate();
  const cellsThatAre = (state: CellState) => grid.cells.filter((cell) => cell.state === state);
  const count = selection.cells.length;
  const selectButton = (label: string, cells: Grid['cells'], disabled = cells.length === 0) => (
    <Button
      size="small"
      color="inherit"
      disabled={disabled}
      onClick={() => selection.replace(cells)}
    >
      {translate(`limitsCoverage.${label}`)}
    </Button>
  );
  return (
    <Box sx={{ ...WRAP, px: 2, py: 1.25, borderTop: 1, borderColor: 'divider' }}>
      <Box component="ul" aria-label={translate('limitsCoverage.totals')} sx={[stateStyle, LEGEND]}>
        {STATES.map((state) => (
          <li key={state} className={cellsThatAre(state).length > 0 ? state : undefined}>
            {translate(`limitsCoverage.totalOf.${state}`, {
              count: groupedDigits(cellsThatAre(state).length),
            })}
          </li>
        ))}
      </Box>
      {selectButton('selectMissing', cellsThatAre('missing'))}
      {selectButton('selectSuspicious', cellsThatAre('suspicious'))}
      {selectButton('clear', [], count === 0)}
      <Button size="small" variant="contained" disabled={count === 0} onClick={onFill}>
        {translate(count > 0 ? 'limitsCoverage.fillCount' : 'limitsCoverage.fill', { count })}
      </Button>
    </Box>
  );
}

const LimitDialog = lazy(() => import('../editor/LimitDialog'));
const FillDialog = lazy(() => import('./FillDialog'));

interface Props {
  operator: number;
  limitType: number;
  grid: Grid;
}

export function OperatorCoverage({ operator, limitType, grid }: Props) {
  const { open, reserve, close } = useDialog();
  const [provider, selection] = [useProvider(), useSelection(grid)];

  function edit({ tableId, currency, limit }: Cell) {
    if (!limit) {
      const initial = { partnerId: operator, tableId, currency, limitType };
      return open(<LimitDialog initial={initial} onClose={close} />);
    }
    const show = reserve();
    provider.getOne<RaRecord>('limits', { id: limit.id }).then(
      ({ data }) => show(<LimitDialog record={data} onClose={close} />),
      (error: unknown) => toast.error(messageOf(error)),
    );
  }

  function fill() {
    const onDone = () => {
      close();
      selection.replace([]);
    };
    open(
      <FillDialog
        operator={operator}
        limitType={limitType}
        cells={selection.cells}
        onDone={onDone}
      />,
    );
  }

  return (
    <>
      <GridToolbar grid={grid} selection={selection} onFill={fill} />
      <CoverageGrid grid={grid} selection={selection} onOpen={edit} />
    </>
  );
}
