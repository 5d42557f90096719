import {
  Box,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  useMediaQuery,
} from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';

interface Props {
  title: string;
  width: number;
  children: ReactNode;
  /** Above the buttons, where scrolling cannot hide it. */
  footer?: ReactNode;
  /** Buttons after Close. */
  actions?: ReactNode;
  onClose: () => void;
}

/** A wider modal fills a phone's screen, as forms do. */
const LARGE = 600;

export function Modal({ title, width, children, footer, actions, onClose }: Props) {
  const translate = useTranslate();
  const onPhone = useMediaQuery((theme) => theme.breakpoints.down('sm'), { noSsr: true });
  const fullScreen = onPhone && width > LARGE;
  return (
    <Dialog
      open
      fullScreen={fullScreen}
      maxWidth={false}
      onClose={() => onClose()}
      slotProps={{ paper: { sx: fullScreen ? {} : { width } } }}
    >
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
        <Button variant="outlined" onClick={() => onClose()}>
          {translate('crud.close')}
        </Button>
        {actions}
      </DialogActions>
    </Dialog>
  );
}
