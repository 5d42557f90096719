import {
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Typography,
} from '@mui/material';
import { useId, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useCurrentUser } from '../../api/currentUser';
import { useDialog } from '../../crud/useDialog';
import { useAuthForm, type AuthFormOptions } from '../auth/useAuthForm';
import { AccountInput } from './AccountInput';

interface Props<Name extends string> extends AuthFormOptions<Name> {
  /** Texts' keys. */
  title: string;
  intro?: string;
  submitLabel: string;
  danger?: boolean;
  /** Above the fields. */
  children?: ReactNode;
}

/** Asks for a password or a code. A click beside it does nothing: a new try means a new QR code. */
export function AccountDialog<Name extends string>(props: Props<Name>) {
  const { title, intro, submitLabel, danger, children } = props;
  const translate = useTranslate();
  const formId = useId();
  const { username } = useCurrentUser();
  const { close } = useDialog();
  const { inputs, busy, submit } = useAuthForm(props);
  return (
    <Dialog
      open
      maxWidth={false}
      onClose={(_, reason) => reason === 'escapeKeyDown' && !busy && close()}
      slotProps={{ paper: { sx: { width: 440 } } }}
    >
      <DialogTitle>{translate(title)}</DialogTitle>
      <DialogContent>
        <form
          noValidate
          id={formId}
          style={{ display: 'grid', gap: 18 }}
          onSubmit={(event) => void submit(event)}
        >
          {intro && <Typography color="textSecondary">{translate(intro)}</Typography>}
          {children}
          {/* Tells a password manager whose password this is. */}
          <input hidden readOnly autoComplete="username" value={username} />
          {inputs.map((input) => (
            <AccountInput key={input.field.name} {...input} />
          ))}
        </form>
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" disabled={busy} onClick={close}>
          {translate('ui.cancel')}
        </Button>
        <Button
          type="submit"
          form={formId}
          variant="contained"
          color={danger ? 'error' : 'primary'}
          loading={busy}
        >
          {translate(submitLabel)}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
