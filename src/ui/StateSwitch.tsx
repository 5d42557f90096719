import { Box, Switch, type SwitchProps } from '@mui/material';
import { useTranslate } from 'react-admin';

interface Props extends Pick<SwitchProps, 'color' | 'disabled'> {
  /** What it switches, and of which record. It does not change with the state. */
  name: string;
  checked: boolean;
  /** What it is now, in place of On or Off. */
  state?: string;
  onChange: (wanted: boolean) => void;
}

const ROW = { display: 'inline-flex', alignItems: 'center', gap: 0.75 };

/** A switch that says in words what it is now. The words take no click, since "Open" reads like a command. */
export function StateSwitch({ name, checked, state, onChange, ...rest }: Props) {
  const translate = useTranslate();
  return (
    <Box component="span" sx={ROW}>
      <Switch
        {...rest}
        size="small"
        checked={checked}
        onChange={(_, wanted) => onChange(wanted)}
        slotProps={{ input: { role: 'switch', 'aria-label': name } }}
      />
      {state ?? translate(checked ? 'crud.on' : 'crud.off')}
    </Box>
  );
}
