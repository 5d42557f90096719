import { Box, Button, Checkbox, FormControlLabel, Popover, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useColumnChoice, type Choosable } from './preferences';

export interface PanelProps {
  anchor: HTMLElement;
  onClose: () => void;
}

type ToolPopoverProps = PanelProps & { label: string; side: 'left' | 'right'; children: ReactNode };

export const ToolPopover = ({ anchor, label, side, children, onClose }: ToolPopoverProps) => (
  <Popover
    open
    anchorEl={anchor}
    anchorOrigin={{ vertical: 'bottom', horizontal: side }}
    transformOrigin={{ vertical: 'top', horizontal: side }}
    onClose={onClose}
    slotProps={{
      paper: {
        role: 'dialog',
        'aria-label': label,
        sx: { display: 'flex', flexDirection: 'column', mt: 0.5, maxHeight: 'min(60dvh, 460px)' },
      },
    }}
  >
    {children}
  </Popover>
);

export type LabelledColumn = Choosable & { label: string };

export function ColumnsPanel({ columns, ...panel }: PanelProps & { columns: LabelledColumn[] }) {
  const translate = useTranslate();
  const { shown, show, reset } = useColumnChoice(columns);
  const optional = columns.filter((column) => column.optional);
  const checkbox = (column: LabelledColumn) => (
    <FormControlLabel
      key={column.name}
      label={column.label}
      sx={{ display: 'flex', m: 0, pr: 1 }}
      control={
        <Checkbox
          size="small"
          sx={{ p: 0.75, mr: 0.5 }}
          checked={shown.includes(column)}
          disabled={shown.length === 1 && shown.includes(column)}
          onChange={(_, wanted) => show(column, wanted)}
        />
      }
    />
  );

  return (
    <ToolPopover {...panel} label={translate('listTools.columns')} side="right">
      <Box sx={{ minWidth: 230, p: 1, overflowY: 'auto' }}>
        {columns.filter((column) => !column.optional).map(checkbox)}
        {optional.length > 0 && (
          <Typography variant="caption" component="p" color="textSecondary" sx={{ px: 1, pt: 1 }}>
            {translate('listTools.moreColumns')}
          </Typography>
        )}
        {optional.map(checkbox)}
      </Box>
      <Box sx={{ p: 0.5, borderTop: 1, borderColor: 'divider' }}>
        <Button fullWidth size="small" color="inherit" onClick={reset}>
          {translate('listTools.resetColumns')}
        </Button>
      </Box>
    </ToolPopover>
  );
}
