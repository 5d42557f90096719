import { Box, Button, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import type { ReactNode } from 'react';
import { LargeDialog, useOnPhone } from './LargeDialog';
import { ProgressBar } from './ProgressBar';

export interface Progress {
  text: string;
  /** From 0 to 1, where it is known. */
  share?: number;
}

interface Props {
  title: string;
  width: number;
  children: ReactNode;
  /** Between the content and the buttons, where scrolling cannot hide it. */
  footer?: ReactNode;
  /** Beside the buttons, while nothing runs. */
  note?: string;
  /** What is running. Meanwhile nothing can be changed, and the dialog cannot be left. */
  progress?: Progress;
  /** Its preview lies on top. */
  covered?: boolean;
  closeLabel: string;
  onClose: () => void;
  action: { label: string; disabled?: boolean; danger?: boolean; onClick: () => void };
}

const COLUMN = { display: 'flex', flexDirection: 'column', gap: 2 };
const NOTE = { mr: 'auto', typography: 'body2', color: 'text.secondary' };
const OWN_LINE = { flexBasis: '100%', '&:not(:empty)': { mb: 1 } };

/** The frame of a dialog whose one action can take a while. */
export function WorkDialog(props: Props) {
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
          loading={busy}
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
