import type { SvgIconComponent } from '@mui/icons-material';
import { Box, Button, type ButtonProps } from '@mui/material';

type Props = { label: string; icon: SvgIconComponent; keepsLabel?: boolean } & ButtonProps;

/** A quiet button above a list. On a phone it is only its icon. */
export const ToolButton = ({ label, icon: Icon, keepsLabel, ...props }: Props) => (
  <Button
    size="small"
    color="secondary"
    aria-label={label}
    sx={{ gap: 0.75, minWidth: 36, minHeight: 32, px: 1, flexShrink: keepsLabel ? 1 : 0 }}
    {...props}
  >
    <Icon sx={{ fontSize: 18 }} />
    <Box
      component="span"
      sx={{
        display: { xs: keepsLabel ? 'block' : 'none', sm: 'block' },
        fontWeight: 500,
        overflow: 'hidden',
        textOverflow: 'ellipsis',
        whiteSpace: 'nowrap',
      }}
    >
      {label}
    </Box>
  </Button>
);
