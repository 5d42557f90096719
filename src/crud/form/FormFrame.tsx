import Close from '@mui/icons-material/Close';
import Link from '@mui/icons-material/Link';
import { Box, Button, Dialog, DialogActions, DialogTitle, useMediaQuery } from '@mui/material';
import { use, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { IconAction } from '../../ui/IconAction';
import { OptionalReason } from '../../ui/OptionalReason';
import type { ReasonProps } from '../../ui/ReasonField';
import { useDiscardGuard } from '../../ui/useDiscardGuard';
import { RecordLinkContext } from '../tools/recordLink';
import { useCopyLink } from '../tools/useCopyLink';

interface Props {
  title: string;
  subtitle?: string;
  width: number;
  children: ReactNode;
  /** Stands left of the buttons. */
  note?: ReactNode;
  /** Offers to say why. */
  reason?: ReasonProps;
  saveLabel?: string;
  canSave: boolean;
  busy: boolean;
  isDirty: () => boolean;
  onSave: () => void;
  onClose: () => void;
}

const NOTE = { flex: '1 1 0', color: 'text.secondary' };
const OWN_LINE = { flexBasis: '100%', order: -2 };

/** The large modal around any form: its heading, its buttons and the discard guard. */
export function FormFrame(props: Props) {
  const { title, subtitle, width, children, note, saveLabel, canSave, busy } = props;
  const translate = useTranslate();
  const fullScreen = useMediaQuery((theme) => theme.breakpoints.down('sm'), { noSsr: true });
  const { close, question } = useDiscardGuard(props.isDirty, props.onClose);
  const [link, copyLink] = [use(RecordLinkContext), useCopyLink()];

  return (
    <Dialog
      open
      fullWidth
      fullScreen={fullScreen}
      maxWidth={false}
      onClose={busy ? undefined : close}
      // Pinned to the top, so that a taller tab or a message does not move the dialog.
      sx={fullScreen ? {} : { '& .MuiDialog-container': { alignItems: 'flex-start' } }}
      slotProps={{ paper: { sx: { maxWidth: width } } }}
    >
      <Box
        component="form"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          props.onSave();
        }}
        sx={{ display: 'flex', flexDirection: 'column', flexGrow: 1, minHeight: 0 }}
      >
        <DialogTitle noWrap sx={{ pr: link ? 11 : 8, flexShrink: 0 }}>
          {title}{' '}
          <Box component="span" sx={{ ml: 1, color: 'text.secondary', fontWeight: 400 }}>
            {subtitle}
          </Box>
        </DialogTitle>
        {children}
        <DialogActions disableSpacing sx={{ flexWrap: 'wrap', gap: 1 }}>
          {props.reason && <OptionalReason {...props.reason} disabled={busy} />}
          <Box sx={{ ...NOTE, ...(fullScreen && note ? OWN_LINE : {}) }}>{note}</Box>
          <Button variant="outlined" disabled={busy} onClick={close}>
            {translate('ui.cancel')}
          </Button>
          <Button
            type="submit"
            aria-keyshortcuts="Control+Enter Meta+Enter"
            variant="contained"
            loading={busy}
            disabled={!canSave}
          >
            {saveLabel ?? translate('crud.save')}
          </Button>
        </DialogActions>
      </Box>
      {link && (
        <IconAction
          label={translate('listTools.copyLink')}
          icon={Link}
          onClick={(event) => copyLink(link, event.currentTarget)}
          sx={{ position: 'absolute', top: 16, right: 52 }}
        />
      )}
      <IconAction
        label={translate('crud.close')}
        icon={Close}
        disabled={busy}
        onClick={close}
        sx={{ position: 'absolute', top: 16, right: 16 }}
      />
      {question}
    </Dialog>
  );
}
