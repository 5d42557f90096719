import { Box, Button } from '@mui/material';
import { useTranslate } from 'react-admin';
import { groupedDigits } from '../../../../core/numbers';
import { STATES, type CellState, type Grid } from './grid';
import { stateStyle } from './gridStyle';
import type { Selection } from './useSelection';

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

interface Props {
  grid: Grid;
  selection: Selection;
  onFill: () => void;
}

/** The totals, which are also the legend, and what can be done with a selection. */
export function GridToolbar({ grid, selection, onFill }: Props) {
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
