import { TextField } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';

interface Props {
  /** How many limits would be removed. */
  count: number;
  /** Told after each keystroke whether the count stands in the input. */
  onChange: (matches: boolean) => void;
  disabled?: boolean;
  /** Says what would be removed, if not only limits. */
  hint?: string;
}

/** Makes whoever removes limits read how many there are. */
export function TypedCount({ count, onChange, disabled, hint }: Props) {
  const translate = useTranslate();
  const [typed, setTyped] = useState('');
  return (
    <TextField
      label={translate('limitsPreview.typeCount', { count })}
      helperText={hint ?? translate('limitsPreview.removalIsFinal', { smart_count: count })}
      value={typed}
      disabled={disabled}
      autoComplete="off"
      slotProps={{ htmlInput: { inputMode: 'numeric' } }}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(target.value.replace(/[\s,]/g, '') === String(count));
      }}
    />
  );
}
