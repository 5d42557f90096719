import Close from '@mui/icons-material/Close';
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
import { IconAction } from './IconAction';

export const useOnPhone = () =>
  useMediaQuery((theme) => theme.breakpoints.down('sm'), { noSsr: true });

interface LargeDialogProps {
  children: ReactNode;
  width: number;
  /** Meanwhile it cannot be left. */
  busy?: boolean;
  /** Another dialog lies on top, and would seem to go on into this one. */
  covered?: boolean;
  onClose: () => void;
}

/** A wider dialog fills a phone's screen. */
const NARROW = 600;

// Content that grows must not move the dialog.
const AT_THE_TOP = { '& .MuiDialog-container': { alignItems: 'flex-start' } };

/** The frame of any dialog that is more than a question. The title is among its children. */
export function LargeDialog({ width, busy, covered, onClose, children }: LargeDialogProps) {
  const translate = useTranslate();
  const fullScreen = useOnPhone() && width > NARROW;
  const paper = {
    ...(!fullScreen && { width }),
    opacity: covered ? 0 : 1,
    '& .MuiDialogTitle-root': { mr: 5, overflowWrap: 'anywhere' },
  };
  return (
    <Dialog
      open
      fullScreen={fullScreen}
      maxWidth={false}
      onClose={busy ? undefined : () => onClose()}
      sx={fullScreen ? {} : AT_THE_TOP}
      slotProps={{ paper: { sx: paper } }}
    >
      {children}
      <IconAction
        label={translate('ui.closeDialog')}
        icon={Close}
        disabled={busy}
        onClick={() => onClose()}
        sx={{ position: 'absolute', top: 16, right: 16 }}
      />
    </Dialog>
  );
}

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
