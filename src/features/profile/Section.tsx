import { Box, Paper, Typography } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useId, type ReactNode } from 'react';

interface Props {
  title: string;
  /** Beside the title. */
  status?: ReactNode;
  text?: ReactNode;
  actions?: ReactNode;
  /** Under all that, from edge to edge. */
  children?: ReactNode;
}

const ROW = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 };

export function Section({ title, status, text, actions, children }: Props) {
  const titleId = useId();
  return (
    <Paper component="section" aria-labelledby={titleId} sx={{ overflow: 'hidden' }}>
      <Box sx={{ ...ROW, gap: 2, p: 2 }}>
        <Box sx={{ flex: '1 1 280px' }}>
          <Box sx={ROW}>
            <Typography id={titleId} component="h2" variant="subtitle1" sx={{ fontWeight: 600 }}>
              {title}
            </Typography>
            {status}
          </Box>
          {text && (
            <Typography variant="body2" color="textSecondary" sx={{ mt: 0.25 }}>
              {text}
            </Typography>
          )}
        </Box>
        {actions && <Box sx={ROW}>{actions}</Box>}
      </Box>
      {children}
    </Paper>
  );
}

export function useReloadProfile(): () => void {
  const queryClient = useQueryClient();
  return () => void queryClient.invalidateQueries({ queryKey: ['getProfile'] });
}
