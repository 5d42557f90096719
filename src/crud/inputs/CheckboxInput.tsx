import { Checkbox, FormControl, FormControlLabel, FormHelperText } from '@mui/material';
import type { InputProps } from './InputProps';

export function CheckboxInput({ label, value, onChange, error, hint, disabled }: InputProps) {
  const note = error ?? hint;
  return (
    <FormControl error={error !== undefined} disabled={disabled}>
      <FormControlLabel
        label={label}
        control={<Checkbox checked={value === true} onChange={(_, checked) => onChange(checked)} />}
      />
      {note?.trim() && <FormHelperText sx={{ mt: 0, mb: 1 }}>{note}</FormHelperText>}
    </FormControl>
  );
}
