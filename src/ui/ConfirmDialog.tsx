import { Box, Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { useId, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';

interface Props {
  open: boolean;
  title: string;
  children?: ReactNode;
  /** Stands under the text, and may take the focus. */
  input?: ReactNode;
  confirmLabel: string;
  /** Where "Cancel" could be taken for the action itself. */
  cancelLabel?: string;
  danger?: boolean;
  /** While the action runs, it can be neither repeated nor walked away from. */
  busy?: boolean;
  /** Holds the action back. */
  disabled?: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

export function ConfirmDialog(props: Props) {
  const { open, title, children, confirmLabel, danger, busy = false, onConfirm, onClose } = props;
  const translate = useTranslate();
  const contentId = useId();
  return (
    <Dialog
      open={open}
      onClose={busy ? undefined : () => onClose()}
      maxWidth={false}
      aria-describedby={children ? contentId : undefined}
      slotProps={{ paper: { sx: { width: 440, overflowWrap: 'anywhere' } } }}
    >
      <DialogTitle>{title}</DialogTitle>
      {children && (
        <DialogContent id={contentId} sx={{ color: 'text.secondary' }}>
          {children}
        </DialogContent>
      )}
      <Box
        sx={{
          px: 3,
          pt: 0.5,
          '& > * + *': { mt: 1 },
          '& > button + button': { mt: 0, ml: 1 },
          '&:empty': { display: 'none' },
        }}
      >
        {props.input}
      </Box>
      <DialogActions sx={{ flexWrap: 'wrap', rowGap: 1 }}>
        <Button
          variant="outlined"
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- Enter must not destroy by accident
          autoFocus={danger}
          disabled={busy}
          onClick={() => onClose()}
        >
          {props.cancelLabel ?? translate('ui.cancel')}
        </Button>
        <Button
          variant="contained"
          color={danger ? 'error' : 'primary'}
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- a modal has to take the focus
          autoFocus={!danger}
          loading={busy}
          disabled={props.disabled}
          onClick={() => onConfirm()}
        >
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
