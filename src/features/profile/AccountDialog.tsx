import {
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  InputAdornment,
  TextField,
  Typography,
} from '@mui/material';
import { useId, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useCurrentUser } from '../../api/currentUser';
import { useDialog } from '../../crud/useDialog';
import { RevealButton } from '../../ui/Secret';
import { useAuthForm, type AuthFormOptions, type AuthInputProps } from '../auth/AuthForm';
import { labelKeyOf } from '../auth/fields';

function AccountInput({ field, value, problem, startsFocused, onChange }: AuthInputProps) {
  const translate = useTranslate();
  const [shown, setShown] = useState(false);
  const reveal = field.secret && (
    <InputAdornment position="end" sx={{ mr: -1 }}>
      <RevealButton shown={shown} onToggle={() => setShown(!shown)} />
    </InputAdornment>
  );
  return (
    <TextField
      name={field.name}
      label={translate(labelKeyOf(field))}
      type={field.secret && !shown ? 'password' : 'text'}
      value={value}
      // oxlint-disable-next-line jsx-a11y/no-autofocus -- a modal has to take the focus
      autoFocus={startsFocused}
      error={problem !== undefined}
      helperText={problem ?? (field.hint && translate(field.hint))}
      onChange={(event) => onChange(event.target.value)}
      slotProps={{
        input: { endAdornment: reveal },
        htmlInput: { ...field.input, autoCapitalize: 'none', spellCheck: false },
      }}
    />
  );
}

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
