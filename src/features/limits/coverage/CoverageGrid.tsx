import { Box, Typography } from '@mui/material';
import { useId, useState } from 'react';
import { useTranslate } from 'react-admin';
import { isOverTooltip } from '../../../ui/TooltipPopper';
import { CellNotes } from './CellNotes';
import { cellAt, cellsBetween, countSet, type Cell, type Grid } from './grid';
import { GridRow } from './GridRow';
import { gridStyle, stateStyle } from './gridStyle';
import { elementOf, placeOf, useGridInput } from './useGridInput';
import type { Selection } from './useSelection';

interface Props {
  grid: Grid;
  selection: Selection;
  onOpen: (cell: Cell) => void;
}

export function CoverageGrid({ grid, selection, onOpen }: Props) {
  const translate = useTranslate();
  const helpId = useId();
  const [pointed, setPointed] = useState<HTMLTableCellElement | null>(null);
  const { active, visit, onClick, onKeyDown } = useGridInput(grid, selection, onOpen);
  const pointedLimit = pointed?.isConnected && cellAt(grid, placeOf(pointed))?.limit;

  function heading(label: string, column: number) {
    const cells = cellsBetween(grid, { row: 0, column }, { row: 0, column });
    const isTabStop = active.row === 0 && active.column === column;
    return (
      <th key={column} scope="col" tabIndex={isTabStop ? 0 : -1}>
        {label}
        <small>
          {translate('limitsCoverage.setOf', { set: countSet(cells), total: cells.length })}
        </small>
      </th>
    );
  }

  return (
    <>
      <Box sx={[stateStyle, gridStyle]}>
        <table
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-to-interactive-role -- ARIA builds its grid on a table
          role="grid"
          aria-label={translate('limitsCoverage.grid')}
          aria-describedby={helpId}
          aria-multiselectable
          onClick={onClick}
          onKeyDown={onKeyDown}
          onFocus={(event) => {
            const element = elementOf(event);
            if (element) visit(placeOf(element));
            setPointed(element);
          }}
          onBlur={() => setPointed(null)}
          onMouseOver={(event) => isOverTooltip(event) || setPointed(elementOf(event))}
          onMouseLeave={(event) => isOverTooltip(event) || setPointed(null)}
        >
          <thead>
            <tr>{[translate('limitsCoverage.table'), ...grid.currencies].map(heading)}</tr>
          </thead>
          <tbody>
            {grid.rows.map((row, index) => (
              <GridRow
                key={row.tableId}
                row={row}
                selected={row.cells.map(({ key }) => Number(selection.keys.has(key))).join('')}
                tabStop={active.row === index + 1 ? active.column : undefined}
              />
            ))}
          </tbody>
        </table>
      </Box>
      {pointedLimit && (
        <CellNotes
          limit={pointedLimit}
          anchor={pointed}
          // The pointer may have gone straight on to another cell.
          onClose={() => setPointed((now) => (now === pointed ? null : now))}
        />
      )}
      <Typography
        id={helpId}
        variant="caption"
        component="p"
        color="textSecondary"
        sx={{ px: 2, py: 1 }}
      >
        {translate('limitsCoverage.help')} {translate('limitsCoverage.keys')}
      </Typography>
    </>
  );
}
