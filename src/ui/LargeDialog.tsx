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
import { ProgressBar } from './ProgressBar';

export const useOnPhone = () =>
  useMediaQuery((theme) => theme.breakpoints.down('sm'), { noSsr: true });

interface LargeDialogProps {
  children: ReactNode;
  width: number;
  /** A write is running, whose outcome must be seen. Meanwhile it cannot be left. */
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

const COLUMN = { display: 'flex', flexDirection: 'column', gap: 2 };

interface ModalProps extends LargeDialogProps {
  title: string;
  /** Above the buttons, where scrolling cannot hide it. */
  footer?: ReactNode;
  /** Buttons after Close. */
  actions?: ReactNode;
}

export function Modal({ title, children, footer, actions, ...frame }: ModalProps) {
  const { busy, onClose } = frame;
  const translate = useTranslate();
  return (
    <LargeDialog {...frame}>
      <DialogTitle>{title}</DialogTitle>
      <DialogContent dividers tabIndex={0} sx={{ ...COLUMN, py: 2.5 }}>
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

export interface Progress {
  text: string;
  /** From 0 to 1, where it is known. */
  share?: number;
}

interface WorkProps extends Omit<ModalProps, 'actions' | 'busy'> {
  /** Beside the buttons, while nothing runs. */
  note?: string;
  /** What is running. Meanwhile nothing can be changed, and the dialog cannot be left. */
  progress?: Progress;
  closeLabel: string;
  action: {
    label: string;
    disabled?: boolean;
    loading?: boolean;
    danger?: boolean;
    onClick: () => void;
  };
}

const NOTE = { mr: 'auto', typography: 'body2', color: 'text.secondary' };
const OWN_LINE = { flexBasis: '100%', '&:not(:empty)': { mb: 1 } };

/** The frame of a dialog whose one action can take a while. */
export function WorkDialog(props: WorkProps) {
  const { title, width, children, footer, note, progress, closeLabel, onClose, action } = props;
  const onPhone = useOnPhone();
  const busy = progress !== undefined;
  return (
    <LargeDialog width={width} busy={busy} covered={props.covered} onClose={onClose}>
      <DialogTitle>{title}</DialogTitle>
      <DialogContent dividers tabIndex={0} sx={{ py: 2.5 }}>
        <Box inert={busy} sx={COLUMN}>
          {children}
        </Box>
      </DialogContent>
      {progress && (
        <ProgressBar
          label={progress.text}
          share={progress.share}
          sx={{ flexShrink: 0, mt: -0.5 }}
        />
      )}
      {footer && (
        <Box sx={{ ...COLUMN, px: 3, pt: 2, flexShrink: 0, maxHeight: '42vh', overflowY: 'auto' }}>
          {footer}
        </Box>
      )}
      <DialogActions sx={onPhone ? { flexWrap: 'wrap' } : {}}>
        <Box component="output" sx={[NOTE, onPhone && OWN_LINE]}>
          {progress?.text ?? note}
        </Box>
        <Button variant="outlined" disabled={busy} sx={{ flexShrink: 0 }} onClick={() => onClose()}>
          {closeLabel}
        </Button>
        <Button
          variant="contained"
          color={action.danger ? 'error' : 'primary'}
          loading={busy || action.loading}
          disabled={action.disabled}
          sx={{ flexShrink: 0 }}
          // The second half of a double click must not apply the preview that the first opened.
          onClick={({ detail }) => detail < 2 && action.onClick()}
        >
          {action.label}
        </Button>
      </DialogActions>
    </LargeDialog>
  );
}
