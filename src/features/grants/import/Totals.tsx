import { Box } from '@mui/material';
import { useMemo } from 'react';
import { totalsOf } from '../../../../domain/grants/totals';
import type { Row, Status } from './rows';
import { SENDABLE, type Survey } from './survey';
import { useTexts } from './useTexts';

const grouped = (digits: string) =>
  digits.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));

function* termsOf(rows: Row[]) {
  for (const { grant } of rows) if (grant) yield grant.terms;
}

const PARTS = {
  toGrant: ['checking', ...SENDABLE],
  pending: ['pending'],
  granted: ['granted'],
  repeats: ['repeat'],
} satisfies Record<string, Status[]>;

/** What a part of the file costs, per currency. Nothing, if that part has no rows. */
export function Totals({ survey, part }: { survey: Survey; part: keyof typeof PARTS }) {
  const text = useTexts();
  const totals = useMemo(
    () => totalsOf(termsOf(survey.rowsThatAre(...PARTS[part]))),
    [survey, part],
  );
  if (totals.length === 0) return null;
  const label = text(`totals.${part}`);
  return (
    <Box sx={{ display: 'flex', alignItems: 'baseline', gap: 1, typography: 'body2' }}>
      <Box sx={{ flex: 'none', color: 'text.secondary' }}>{label}</Box>
      <Box
        component="ul"
        aria-label={label}
        sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.75, m: 0, p: 0, listStyle: 'none' }}
      >
        {totals.map(({ currency, cost, grants, spins }) => (
          <Box
            key={currency}
            component="li"
            sx={{ px: 1.25, py: 0.5, borderRadius: 1, bgcolor: 'action.hover' }}
          >
            <Box component="strong" sx={{ color: 'text.primary' }}>
              {cost === null ? currency : `${grouped(cost)} ${currency}`}
            </Box>
            {` · ${text('totals.rows', { count: grants })}`}
            {spins > 0 && ` · ${text('totals.spins', { count: spins })}`}
            {cost === null && ` · ${text('totals.noCost')}`}
          </Box>
        ))}
      </Box>
    </Box>
  );
}
