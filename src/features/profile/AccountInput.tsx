import { InputAdornment, TextField } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { RevealButton } from '../../ui/Secret';
import { labelKeyOf } from '../auth/fields';
import type { AuthInputProps } from '../auth/useAuthForm';

export function AccountInput({ field, value, problem, startsFocused, onChange }: AuthInputProps) {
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
