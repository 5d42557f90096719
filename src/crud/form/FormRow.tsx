import Add from '@mui/icons-material/Add';
import Delete from '@mui/icons-material/DeleteOutlined';
import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { IconAction } from '../../ui/IconAction';

interface Props {
  children: ReactNode;
  disabled?: boolean;
  onRemove: () => void;
}

/** One line of inputs in a list that can grow. */
export function FormRow({ children, disabled, onRemove }: Props) {
  const translate = useTranslate();
  return (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'flex-start',
        gap: 1.5,
        '& > div': { flex: 1, minWidth: 0 },
      }}
    >
      {children}
      <IconAction
        label={translate('crud.removeRow')}
        icon={Delete}
        disabled={disabled}
        onClick={onRemove}
        sx={{ mt: 0.5 }}
      />
    </Box>
  );
}

export function AddRowButton(props: { disabled?: boolean; onClick: () => void }) {
  const translate = useTranslate();
  return (
    <Button variant="outlined" size="small" startIcon={<Add />} {...props}>
      {translate('crud.addRow')}
    </Button>
  );
}
