import { Box, IconButton, Tooltip } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { coloursOf } from '../theme/palette';
import { BAR_HIGHLIGHT } from './TopBar';

const COUNT = {
  position: 'absolute',
  top: 0,
  right: -2,
  minWidth: 16,
  px: 0.5,
  borderRadius: 2,
  fontSize: 11,
  fontWeight: 700,
  lineHeight: '16px',
};

interface Props {
  label: string;
  to: string;
  /** A sign stands for a count that is not known. */
  count: number | '?';
  tone: 'danger' | 'warning';
  /** Its icon. */
  children: ReactNode;
}

/** A link in the top bar, with how many things wait behind it. */
export function CountLink({ label, to, count, tone, children }: Props) {
  const { fill, ink } = coloursOf('light', tone);
  return (
    <Tooltip title={label}>
      <IconButton
        color="inherit"
        component={Link}
        to={to}
        sx={{ '& svg': { fontSize: 20 }, '&:hover': { bgcolor: BAR_HIGHLIGHT } }}
      >
        {children}
        {count !== 0 && (
          <Box component="span" sx={{ ...COUNT, bgcolor: fill, color: ink }}>
            {Number(count) > 99 ? '99+' : count}
          </Box>
        )}
      </IconButton>
    </Tooltip>
  );
}
