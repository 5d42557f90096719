import { IconButton, Menu, Tooltip, type IconButtonProps, type MenuProps } from '@mui/material';
import { useTranslate } from 'react-admin';

/** A grey that shows on every navbar colour. */
export const BAR_HIGHLIGHT = 'rgba(128, 134, 148, 0.18)';

/** `label` is a text's key. */
export function BarButton({ label, ...props }: IconButtonProps & { label: string }) {
  const translate = useTranslate();
  return (
    <Tooltip title={translate(label)}>
      <IconButton
        color="inherit"
        sx={{
          '& svg': { fontSize: 20 },
          '&:hover, &[aria-pressed=true]': { bgcolor: BAR_HIGHLIGHT },
        }}
        {...props}
      />
    </Tooltip>
  );
}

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
