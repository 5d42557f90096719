import { Box } from '@mui/material';
import { withThousands } from '../../../../core/numbers';
import type { Total } from '../../../../domain/grants/totals';
import { Inline } from '../../../ui/layout';
import { useTexts } from './useTexts';

const TOTAL = { px: 1.25, py: 0.5, borderRadius: 1, bgcolor: 'action.hover' };

/** What grants cost, per currency. */
export function TotalList({ label, totals }: { label: string; totals: Total[] }) {
  const text = useTexts();
  if (totals.length === 0) return null;
  return (
    <Box sx={{ display: 'flex', alignItems: 'baseline', gap: 1, typography: 'body2' }}>
      <Box sx={{ flex: 'none', color: 'text.secondary' }}>{label}</Box>
      <Inline component="ul" aria-label={label} sx={{ gap: 0.75, m: 0, p: 0, listStyle: 'none' }}>
        {totals.map(({ currency, cost, grants, spins }) => (
          <Box key={currency} component="li" sx={TOTAL}>
            <Box component="strong" sx={{ color: 'text.primary' }}>
              {cost === null ? currency : `${withThousands(cost)} ${currency}`}
            </Box>
            {` · ${text('totals.rows', { count: grants })}`}
            {spins > 0 && ` · ${text('totals.spins', { count: spins })}`}
            {cost === null && ` · ${text('totals.noCost')}`}
          </Box>
        ))}
      </Inline>
    </Box>
  );
}
