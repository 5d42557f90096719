import { Box } from '@mui/material';
import { Exact } from '../../../../core/exact';
import { groupedBy } from '../../../../core/values';
import type { CostRow } from '../../../../domain/campaigns/wire';
import { Heading } from '../../../ui/layout';
import { inEuros, useText } from '../parts';

/** The known cost of some rows, which is null if there is none, and how many grants it lacks. */
export function sumOf(rows: CostRow[]) {
  const known = rows.flatMap(({ costEUR }) => costEUR ?? []);
  const sum = known.reduce((total, cost) => total.plus(cost), new Exact(0));
  return {
    costEUR: known.length > 0 ? sum.toFixed() : null,
    unknown: rows.reduce((total, { unknown }) => total + unknown, 0),
  };
}

export function Cost({ costEUR, unknown }: ReturnType<typeof sumOf>) {
  const text = useText();
  const parts = [
    costEUR && inEuros(costEUR),
    unknown > 0 && text('report.unknown', { count: unknown }),
  ];
  return parts.filter(Boolean).join(' + ');
}

const MOST_BARS = 12;

const LIST = {
  display: 'grid',
  gap: 1.25,
  m: 0,
  mt: 1.5,
  p: 0,
  typography: 'body2',
  '& li': {
    display: 'flex',
    flexWrap: 'wrap',
    justifyContent: 'space-between',
    gap: '2px 12px',
    overflowWrap: 'anywhere',
  },
};

// A border, so that it shows in forced colours and in print.
const BAR = { borderTop: '10px solid', borderColor: 'primary.main', borderRadius: '3px' };

interface Props {
  title: string;
  rows: CostRow[];
  keyOf: (row: CostRow) => string | number;
  labelOf?: (row: CostRow) => string;
  /** By default the largest comes first. */
  keepsOrder?: boolean;
}

/** Bars, each with its name and figure as text. */
export function Chart({ title, rows, keyOf, labelOf, keepsOrder }: Props) {
  const text = useText();
  const all = [...groupedBy(rows, keyOf)].map(([key, own]) => ({
    label: (own[0] && labelOf?.(own[0])) ?? String(key),
    own,
    ...sumOf(own),
  }));
  if (!keepsOrder) all.sort((a, b) => Number(b.costEUR) - Number(a.costEUR));
  const rest = all.splice(MOST_BARS).flatMap(({ own }) => own);
  if (rest.length > 0) all.push({ label: text('report.others'), own: rest, ...sumOf(rest) });
  const most = Math.max(...all.map(({ costEUR }) => Number(costEUR)));
  return (
    <section>
      <Heading>{title}</Heading>
      <Box component="ul" aria-label={title} sx={LIST}>
        {all.map(({ label, costEUR, unknown }, index) => (
          <li key={index}>
            <span>{label}</span>
            <strong>
              <Cost {...{ costEUR, unknown }} />
            </strong>
            <Box aria-hidden sx={{ width: '100%', minHeight: 10, bgcolor: 'action.hover' }}>
              {costEUR && (
                <Box sx={BAR} style={{ width: `max(2px, ${(Number(costEUR) / most) * 100}%)` }} />
              )}
            </Box>
          </li>
        ))}
      </Box>
    </section>
  );
}
