import { Checkbox, FormControlLabel, FormHelperText } from '@mui/material';
import { useId } from 'react';

interface Props {
  label: string;
  hint: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

/** A checkbox with a line that says what it does. */
export function Tick({ label, hint, checked, onChange }: Props) {
  const hintId = useId();
  return (
    <div>
      <FormControlLabel
        label={label}
        control={
          <Checkbox
            checked={checked}
            slotProps={{ input: { 'aria-describedby': hintId } }}
            onChange={(_, next) => onChange(next)}
          />
        }
      />
      <FormHelperText id={hintId} sx={{ m: 0, mt: -0.75, ml: 3.375 }}>
        {hint}
      </FormHelperText>
    </div>
  );
}
