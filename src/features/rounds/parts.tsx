import { Box, Paper } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Heading } from '../../ui/layout';

export function useText() {
  const translate = useTranslate();
  return (key: string, values?: object) => translate(`rounds.${key}`, values);
}

export function Card({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Paper component="section">
      <Heading component="h3" sx={{ px: 2, pt: 2, pb: 1 }}>
        {title}
      </Heading>
      {children}
    </Paper>
  );
}

/** In UTC. The day is given only where it is not that of `since`. */
export const Time = ({ at, since }: { at: string; since: string }) => (
  <Box
    component="time"
    dateTime={at}
    sx={{ whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' }}
  >
    {at.slice(at.startsWith(since.slice(0, 10)) ? 11 : 0, 19).replace('T', ' ')}
  </Box>
);
