import { Box, Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router';
import { useCount } from '../../ui/format';
import { ELLIPSIS } from '../../ui/layout';
import type { Tone } from './OverviewCard';

export interface Row {
  id: string | number;
  to: string;
  label: string;
  hint?: ReactNode;
  /** At its end. Without a `tone` its dot is grey. */
  state: string;
  tone?: Tone;
}

export const ROW_LINK = {
  borderRadius: 1,
  color: 'inherit',
  textDecoration: 'none',
  '&:hover': { bgcolor: 'action.hover' },
  '&:focus-visible': { outlineOffset: -2 },
};

const SHARED = {
  display: 'grid',
  p: 0,
  my: 0,
  listStyle: 'none',
  typography: 'body2',
  '& .label': { ...ELLIPSIS, fontWeight: 500 },
  '& .hint': { ...ELLIPSIS, color: 'text.secondary' },
  '& .state': { display: 'flex', alignItems: 'center', gap: 0.75, whiteSpace: 'nowrap' },
  '& .state i': { width: 8, height: 8, borderRadius: '50%' },
};

const LINES = {
  ...SHARED,
  gridTemplateColumns: 'minmax(0, 1fr)',
  mx: -1,
  '& a': { ...ROW_LINK, display: 'flex', alignItems: 'center', gap: 1, minHeight: 34, px: 1 },
  // A hint that does not fit beside its label goes under it.
  '& .about': {
    display: 'flex',
    flexWrap: 'wrap',
    columnGap: 1,
    flex: '1 1 0',
    minWidth: 0,
    py: 0.5,
  },
};

const TILES = {
  ...SHARED,
  gridTemplateColumns: {
    xs: 'repeat(2, minmax(0, 1fr))',
    sm: 'repeat(3, minmax(0, 1fr))',
    xl: 'repeat(4, minmax(0, 1fr))',
  },
  gap: 1,
  '& a': {
    ...ROW_LINK,
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) auto',
    columnGap: 1,
    px: { xs: 1, sm: 1.5 },
    py: 1,
    border: 1,
    borderColor: 'divider',
  },
  '& .label': { ...SHARED['& .label'], gridColumn: '1 / -1' },
  '& .about': { display: 'contents' },
  '& a.warning': { borderColor: 'warning.main' },
  '& a.error': { borderColor: 'error.main' },
};

interface Props {
  rows: Row[];
  /** So many show until the user asks for all. */
  first?: number;
  asTiles?: boolean;
}

/** What a card's figures are made of. Each row leads to where one acts on it. */
export function Rows({ rows, first = 5, asTiles }: Props) {
  const [translate, counted] = [useTranslate(), useCount()];
  const [showsAll, setShowsAll] = useState(false);
  if (rows.length === 0) return null;
  return (
    <div>
      <Box component="ul" sx={asTiles ? TILES : LINES}>
        {rows.slice(0, showsAll ? undefined : first).map(({ id, to, tone, ...texts }) => (
          <li key={id}>
            <Link to={to} className={tone}>
              <span className="about">
                <span className="label" title={texts.label}>
                  {texts.label}
                </span>{' '}
                <span className="hint">{texts.hint}</span>
              </span>{' '}
              <span className="state">
                <Box component="i" sx={{ bgcolor: tone ? `${tone}.main` : 'text.disabled' }} />
                {texts.state}
              </span>
            </Link>
          </li>
        ))}
      </Box>
      {rows.length > first && (
        <Button
          size="small"
          color="secondary"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
          sx={{ mt: 0.5, ml: -0.625 }}
        >
          {showsAll ? translate('overview.showFewer') : counted('overview.showAll', rows.length)}
        </Button>
      )}
    </div>
  );
}
