import Link from '@mui/icons-material/Link';
import { Box, Button, DialogActions, DialogTitle } from '@mui/material';
import { use, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { IconAction } from '../../ui/IconAction';
import { LargeDialog, useOnPhone } from '../../ui/LargeDialog';
import { ReadOnlyContext } from '../../ui/readOnly';
import { OptionalReason, type ReasonProps } from '../../ui/Reason';
import { useDiscardGuard } from '../../ui/useDiscardGuard';
import { OptionalTimes } from '../later/OptionalTimes';
import type { Later } from '../later/useLater';
import { RecordLinkContext, useCopyLink } from '../tools/links';

interface Props {
  title: string;
  subtitle?: string;
  width: number;
  children: ReactNode;
  /** Stands left of the buttons. */
  note?: ReactNode;
  /** Offers to say why. */
  reason?: ReasonProps;
  /** Offers to say when, and names the button for that. */
  later?: Later;
  saveLabel?: string;
  /** The user may only look: the inputs lock, and there is nothing to save or to discard. */
  readOnly?: boolean;
  canSave: boolean;
  busy: boolean;
  isDirty: () => boolean;
  onSave: () => void;
  onClose: () => void;
}

// Beside the buttons that it is about, and away from "Add a reason".
const NOTE = {
  flex: '1 1 0',
  px: 1,
  typography: 'body2',
  color: 'text.secondary',
  textAlign: 'end',
};
const OWN_LINE = { flexBasis: '100%', order: -2, px: 0, textAlign: 'start' };

/** The large modal around any form: its heading, its buttons and the discard guard. */
export function FormFrame(props: Props) {
  const { title, subtitle, width, children, later, saveLabel, busy, readOnly = false } = props;
  const canSave = props.canSave && later?.isValid !== false;
  const translate = useTranslate();
  // The right to edit can be lost while the form is open.
  const note = readOnly && props.isDirty() ? translate('crud.notSaved') : props.note;
  const onPhone = useOnPhone();
  const { close, question } = useDiscardGuard(() => !readOnly && props.isDirty(), props.onClose);
  const [link, copyLink] = [use(RecordLinkContext), useCopyLink()];

  return (
    <LargeDialog width={width} busy={busy} onClose={close}>
      <Box
        component="form"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          if (!readOnly) props.onSave();
        }}
        sx={{ display: 'flex', flexDirection: 'column', flexGrow: 1, minHeight: 0 }}
      >
        <DialogTitle noWrap sx={{ pr: link ? 6 : 3, flexShrink: 0 }}>
          {title}{' '}
          <Box component="span" sx={{ ml: 1, color: 'text.secondary', fontWeight: 400 }}>
            {subtitle}
          </Box>
        </DialogTitle>
        <ReadOnlyContext value={readOnly}>{children}</ReadOnlyContext>
        <DialogActions disableSpacing sx={{ flexWrap: 'wrap', gap: 1 }}>
          {props.reason && !readOnly && <OptionalReason {...props.reason} disabled={busy} />}
          {later && !readOnly && <OptionalTimes later={later} disabled={busy} />}
          <Box sx={[NOTE, onPhone && Boolean(note) && OWN_LINE]}>{note}</Box>
          <Button variant="outlined" disabled={busy} onClick={close}>
            {translate(readOnly ? 'crud.close' : 'ui.cancel')}
          </Button>
          {!readOnly && (
            <Button
              type="submit"
              aria-keyshortcuts="Control+Enter Meta+Enter"
              variant="contained"
              loading={busy}
              disabled={!canSave}
            >
              {later?.label ?? saveLabel ?? translate('crud.save')}
            </Button>
          )}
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
      {question}
    </LargeDialog>
  );
}
