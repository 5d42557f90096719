import { Box, Button, MenuItem, TextField } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import type { WorkbookSheet } from '../../core/files/workbook/openWorkbook';
import { Modal } from './LargeDialog';

interface Props {
  name: string;
  sheets: WorkbookSheet[];
  onChoose: (sheet: WorkbookSheet) => void;
  onClose: () => void;
}

/** None is chosen at first, since last month's sheet would import as well as this month's. */
export function SheetQuestion({ name, sheets, onChoose, onClose }: Props) {
  const translate = useTranslate();
  const text = (key: string, values?: object) => translate(`ui.sheet.${key}`, values);
  const [chosen, setChosen] = useState<WorkbookSheet>();
  return (
    <Modal
      title={text('title')}
      width={480}
      onClose={onClose}
      actions={
        <Button variant="contained" disabled={!chosen} onClick={() => chosen && onChoose(chosen)}>
          {text('confirm')}
        </Button>
      }
    >
      <Box sx={{ color: 'text.secondary', overflowWrap: 'anywhere' }}>{text('why', { name })}</Box>
      <TextField
        select
        label={text('label')}
        value={chosen?.name ?? ''}
        onChange={({ target }) => setChosen(sheets.find((sheet) => sheet.name === target.value))}
      >
        {sheets.map((sheet) => (
          <MenuItem key={sheet.name} value={sheet.name}>
            {sheet.name}
          </MenuItem>
        ))}
      </TextField>
    </Modal>
  );
}
