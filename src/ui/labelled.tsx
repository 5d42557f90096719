import { Box } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatCount } from './format';
import { OVERLINED } from './layout';

const FACTS = {
  display: 'grid',
  gridTemplateColumns: 'max-content 1fr',
  alignItems: 'baseline',
  gap: '6px 20px',
  m: 0,
  typography: 'body2',
  '& dt': { color: 'text.secondary' },
  '& dd': { m: 0, color: 'text.primary', overflowWrap: 'anywhere' },
  // Beside a long label, a phone would leave a value room for a few letters.
  '@media (max-width: 479.95px)': { display: 'block', '& dd + dt': { mt: 1 } },
};

/** Labels with their values. */
export const Facts = ({ of }: { of: [label: ReactNode, value: ReactNode][] }) => (
  <Box component="dl" sx={FACTS}>
    {of.map(([label, value], index) => (
      <Fragment key={index}>
        <dt>{label}</dt>
        <dd>{value}</dd>
      </Fragment>
    ))}
  </Box>
);

export interface Tile {
  label: string;
  count: number;
  /** A palette's name. A count of 0 is always grey. */
  colour?: string;
}

const TILES = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(84px, 1fr))',
  gap: 1.5,
  m: 0,
  '& dt': { typography: 'body2', color: 'text.secondary' },
  '& dd': { m: 0, typography: 'h1' },
};

const TILE = { display: 'grid', alignContent: 'space-between', px: 1.5, py: 1, borderRadius: 1 };

export const CountTiles = ({ tiles }: { tiles: Tile[] }) => (
  <Box component="dl" sx={TILES}>
    {tiles.map(({ label, count, colour }) => (
      <Box key={label} sx={{ ...TILE, bgcolor: 'action.hover' }}>
        <dt>{label}</dt>
        <Box
          component="dd"
          sx={{ color: count === 0 ? 'text.secondary' : colour && `${colour}.main` }}
        >
          {formatCount(count)}
        </Box>
      </Box>
    ))}
  </Box>
);

const COMPARISON = {
  width: '100%',
  maxWidth: 860,
  tableLayout: 'fixed',
  borderCollapse: 'collapse',
  typography: 'body2',
  '& th, & td': {
    py: 0.5,
    pl: 0,
    pr: 1.5,
    textAlign: 'left',
    verticalAlign: 'top',
    whiteSpace: 'pre-wrap',
    overflowWrap: 'anywhere',
  },
  '& th': { color: 'text.secondary', fontWeight: 400 },
  '& th:first-of-type': { width: '32%' },
  '& thead th': { fontWeight: 600 },
  '& tbody tr': OVERLINED,
  '& td + td': { fontWeight: 600 },
};

interface ComparisonProps {
  label?: string;
  /** The headings of the values. */
  sides: string[];
  lines: { key: string; label: string; values: ReactNode[] }[];
}

/** Fields, each with its value on every side. The later side stands out. */
export function Comparison({ label, sides, lines }: ComparisonProps) {
  const translate = useTranslate();
  return (
    <Box component="table" aria-label={label} sx={COMPARISON}>
      <thead>
        <tr>
          {[translate('ui.field'), ...sides].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line.key}>
            <th scope="row">{line.label}</th>
            {line.values.map((value, index) => (
              <td key={index}>{value}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </Box>
  );
}
