import Close from '@mui/icons-material/Close';
import { Dialog, type DialogProps } from '@mui/material';
import { useTranslate } from 'react-admin';
import { IconAction } from './IconAction';
import { useOnPhone } from './useOnPhone';

interface Props extends Pick<DialogProps, 'children' | 'onDragOver' | 'onDrop'> {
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
export function LargeDialog({ width, busy, covered, onClose, children, ...events }: Props) {
  const translate = useTranslate();
  const fullScreen = useOnPhone() && width > NARROW;
  const paper = {
    ...(!fullScreen && { width }),
    opacity: covered ? 0 : 1,
    '& .MuiDialogTitle-root': { mr: 5, overflowWrap: 'anywhere' },
  };
  return (
    <Dialog
      {...events}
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
