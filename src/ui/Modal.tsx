import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';

interface Props {
  title: string;
  width: number;
  children: ReactNode;
  /** Buttons after Close. */
  actions?: ReactNode;
  onClose: () => void;
}

export function Modal({ title, width, children, actions, onClose }: Props) {
  const translate = useTranslate();
  return (
    <Dialog
      open
      maxWidth={false}
      onClose={() => onClose()}
      slotProps={{ paper: { sx: { width } } }}
    >
      <DialogTitle>{title}</DialogTitle>
      <DialogContent dividers sx={{ display: 'flex', flexDirection: 'column', gap: 2, py: 2.5 }}>
        {children}
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" onClick={() => onClose()}>
          {translate('crud.close')}
        </Button>
        {actions}
      </DialogActions>
    </Dialog>
  );
}
