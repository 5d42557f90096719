import { Box } from '@mui/material';
import { Fragment } from 'react';
import type { Values } from '../../../../core/values';
import type { Fact } from '../provider';
import { FactLabel, FactValue } from './FactValue';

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

export function FactList({ facts, row }: { facts: Fact[]; row: Values }) {
  return (
    <Box component="dl" sx={STYLE}>
      {facts.map((fact) => (
        <Fragment key={fact.name}>
          <dt>
            <FactLabel fact={fact} />
          </dt>
          <dd>
            <FactValue fact={fact} row={row} />
          </dd>
        </Fragment>
      ))}
    </Box>
  );
}
