import { Autocomplete, TextField } from '@mui/material';

interface Props {
  label: string;
  choices: [value: string, label: string][];
  value: string;
  onChange: (value: string) => void;
  /** What having no value means. With it, the choice can be cleared. */
  none?: string;
}

export function ChoiceField({ label, choices, value, onChange, none }: Props) {
  const labels = new Map(value ? [[value, value], ...choices] : choices);
  return (
    <Autocomplete
      fullWidth
      autoHighlight
      disableClearable={!none}
      options={[...new Set([...choices.map(([each]) => each), ...labels.keys()])]}
      getOptionLabel={(option) => labels.get(option) ?? option}
      value={value || null}
      onChange={(_, chosen) => onChange(chosen ?? '')}
      renderInput={(params) => <TextField {...params} label={label} placeholder={none} />}
    />
  );
}
