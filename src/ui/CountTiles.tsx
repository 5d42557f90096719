import { Box } from '@mui/material';
import { formatCount } from './format';

export interface Tile {
  label: string;
  count: number;
  /** A palette's name. A count of 0 is always grey. */
  colour?: string;
}

export function CountTiles({ tiles }: { tiles: Tile[] }) {
  return (
    <Box
      component="dl"
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fit, minmax(84px, 1fr))',
        gap: 1.5,
        m: 0,
      }}
    >
      {tiles.map(({ label, count, colour }) => (
        <Box
          key={label}
          sx={{
            display: 'grid',
            alignContent: 'space-between',
            px: 1.5,
            py: 1,
            borderRadius: 1,
            bgcolor: 'action.hover',
          }}
        >
          <Box component="dt" sx={{ typography: 'body2', color: 'text.secondary' }}>
            {label}
          </Box>
          <Box
            component="dd"
            sx={{
              m: 0,
              typography: 'h1',
              color: count === 0 ? 'text.secondary' : colour && `${colour}.main`,
            }}
          >
            {formatCount(count)}
          </Box>
        </Box>
      ))}
    </Box>
  );
}
