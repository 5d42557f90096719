import { Box } from '@mui/material';
import type { ReactNode } from 'react';

/** Over the picture, which is dark in either theme. */
export const COVER = {
  position: 'absolute',
  inset: 0,
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  justifyContent: 'center',
  gap: 0.5,
  p: 2,
  overflow: 'hidden',
  color: '#fff',
  bgcolor: 'rgba(10, 13, 20, 0.72)',
  typography: 'body2',
  textAlign: 'center',
};

/** What a tile says in place of a moving picture. */
export function Cover({ failed, children }: { failed?: boolean; children: ReactNode }) {
  return (
    <Box role={failed ? 'alert' : 'status'} sx={COVER}>
      {children}
    </Box>
  );
}
