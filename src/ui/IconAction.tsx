import type { SvgIconComponent } from '@mui/icons-material';
import { IconButton, Tooltip, type IconButtonProps } from '@mui/material';

type Props = { label: string; icon: SvgIconComponent } & IconButtonProps;

/** A small icon button that says what it does. */
export function IconAction({ label, icon: Icon, ...props }: Props) {
  const button = (
    <IconButton size="small" aria-label={label} {...props}>
      <Icon sx={{ fontSize: 18 }} />
    </IconButton>
  );
  // A disabled button fires none of the events that a tooltip needs.
  return props.disabled ? button : <Tooltip title={label}>{button}</Tooltip>;
}
