import { Checkbox, FormControl, FormControlLabel, FormHelperText } from '@mui/material';
import type { InputProps } from './InputProps';

export function CheckboxInput({
  field,
  label,
  value,
  onChange,
  error,
  hint,
  disabled,
}: InputProps) {
  const note = error ?? hint;
  return (
    <FormControl error={error !== undefined} disabled={disabled} sx={{ pb: 0.5 }}>
      <FormControlLabel
        label={label}
        control={
          <Checkbox
            checked={value === true || value === 1}
            onChange={(_, checked) => onChange(field.kind === 'choice' ? Number(checked) : checked)}
          />
        }
      />
      {note?.trim() && <FormHelperText sx={{ mt: -0.5 }}>{note}</FormHelperText>}
    </FormControl>
  );
}
