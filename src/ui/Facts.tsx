import { Box } from '@mui/material';
import { Fragment, type ReactNode } from 'react';

const STYLE = {
  display: 'grid',
  gridTemplateColumns: 'max-content 1fr',
  alignItems: 'baseline',
  gap: '6px 20px',
  m: 0,
  typography: 'body2',
  '& dt': { color: 'text.secondary' },
  '& dd': { m: 0, color: 'text.primary', overflowWrap: 'anywhere' },
};

/** Labels with their values beside them. */
export const Facts = ({ of }: { of: [label: ReactNode, value: ReactNode][] }) => (
  <Box component="dl" sx={STYLE}>
    {of.map(([label, value], index) => (
      <Fragment key={index}>
        <dt>{label}</dt>
        <dd>{value}</dd>
      </Fragment>
    ))}
  </Box>
);
