import { Typography } from '@mui/material';
import type { ReactNode } from 'react';

/** What a card says under its controls while it has nothing else to show. */
export function CardMessage({ failed, children }: { failed?: boolean; children: ReactNode }) {
  return (
    <Typography
      role={failed ? 'alert' : 'status'}
      variant="body2"
      color={failed ? 'error' : 'textSecondary'}
      sx={{ px: 2, py: 6, borderTop: 1, borderColor: 'divider', textAlign: 'center' }}
    >
      {children}
    </Typography>
  );
}
