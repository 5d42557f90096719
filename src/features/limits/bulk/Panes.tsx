import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';

/** The source's inputs beside the targets'. */
export function Panes(panes: { from: ReactNode; to: ReactNode }) {
  const translate = useTranslate();
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, columnGap: 4, rowGap: 2 }}>
      {(['from', 'to'] as const).map((side) => (
        <Box
          key={side}
          component="fieldset"
          sx={{
            display: 'flex',
            flexDirection: 'column',
            gap: 2,
            minWidth: 0,
            m: 0,
            p: 0,
            border: 0,
          }}
        >
          <Box component="legend" sx={{ p: 0, mb: 1.5, typography: 'h3' }}>
            {translate(`limitsBulk.${side}`)}
          </Box>
          {panes[side]}
        </Box>
      ))}
    </Box>
  );
}
