import { Box, Button, Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useTranslate } from 'react-admin';
import { ToolPopover, type PanelProps } from './ToolPopover';
import { useColumnChoice, type Choosable } from './useColumnChoice';

export type LabelledColumn = Choosable & { label: string };

export default function ColumnsPanel({
  columns,
  ...panel
}: PanelProps & { columns: LabelledColumn[] }) {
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
