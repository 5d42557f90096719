import { Box, Button } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { useNavigate } from 'react-router';
import { asText, isBlank } from '../../../../core/values';
import { OptionSelect } from '../../../crud/inputs/OptionSelect';
import type { TableOptions } from './useTableOptions';

export function TablePicker({ tables }: { tables: TableOptions }) {
  const translate = useTranslate();
  const navigate = useNavigate();
  const [tableId, setTableId] = useState<unknown>();
  return (
    <>
      <Box sx={{ width: { xs: 'calc(100vw - 24px)', sm: 240 } }}>
        <OptionSelect
          {...tables}
          label={translate('chat.table')}
          value={tableId}
          onChange={setTableId}
        />
      </Box>
      <Button
        variant="outlined"
        disabled={isBlank(tableId)}
        onClick={() => void navigate(`/admin-chat/${asText(tableId)}`)}
      >
        {translate('chat.showSelected')}
      </Button>
    </>
  );
}
