import { Menu, type MenuProps } from '@mui/material';

/** Hangs under its button, and is open while it has one. */
export function BarMenu(props: Omit<MenuProps, 'open'>) {
  return (
    <Menu
      open={Boolean(props.anchorEl)}
      anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
      transformOrigin={{ vertical: -6, horizontal: 'right' }}
      slotProps={{ paper: { sx: { minWidth: 180 } } }}
      {...props}
    />
  );
}
