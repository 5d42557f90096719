import { Box, Button, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { LargeDialog } from './LargeDialog';

interface Props {
  title: string;
  width: number;
  children: ReactNode;
  /** Above the buttons, where scrolling cannot hide it. */
  footer?: ReactNode;
  /** Buttons after Close. */
  actions?: ReactNode;
  /** A write is running, whose outcome must be seen. Meanwhile it cannot be left. */
  busy?: boolean;
  onClose: () => void;
}

export function Modal({ title, width, children, footer, actions, busy, onClose }: Props) {
  const translate = useTranslate();
  return (
    <LargeDialog width={width} busy={busy} onClose={onClose}>
      <DialogTitle>{title}</DialogTitle>
      <DialogContent
        dividers
        tabIndex={0}
        sx={{ display: 'flex', flexDirection: 'column', gap: 2, py: 2.5 }}
      >
        {children}
      </DialogContent>
      {footer && <Box sx={{ px: 3, pt: 2 }}>{footer}</Box>}
      <DialogActions sx={{ flexWrap: 'wrap', rowGap: 1 }}>
        <Button variant="outlined" disabled={busy} onClick={() => onClose()}>
          {translate('crud.close')}
        </Button>
        {actions}
      </DialogActions>
    </LargeDialog>
  );
}
