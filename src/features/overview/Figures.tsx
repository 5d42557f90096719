import CheckCircle from '@mui/icons-material/CheckCircleOutlined';
import { Box, Typography } from '@mui/material';
import { formatCount } from '../../ui/useCount';

export type Tone = 'success' | 'warning' | 'error' | 'info';

export interface Figure {
  value: number | string;
  label?: string;
  /** A count of 0 has none. */
  tone?: Tone;
}

const VALUE = { fontSize: '1.875rem', fontWeight: 650, lineHeight: 1.2, letterSpacing: '-0.02em' };

interface Props {
  figures: Figure[];
  note?: string;
  failed?: boolean;
}

/** A card's headline. */
export function Figures({ figures, note, failed }: Props) {
  return (
    <div>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 2.5 }}>
        {figures.map(({ value, label = '', tone }) => (
          <Typography key={label} color="textSecondary">
            <Box
              component="strong"
              sx={{ ...VALUE, mr: 0.25, color: tone && value ? `${tone}.main` : 'text.primary' }}
            >
              {typeof value === 'number' ? formatCount(value) : value}
            </Box>{' '}
            {label}
          </Typography>
        ))}
      </Box>
      {note && (
        <Typography
          role={failed ? 'status' : undefined}
          variant="body2"
          color={failed ? 'error' : 'textSecondary'}
          sx={{ mt: 0.5, overflowWrap: 'anywhere' }}
        >
          {note}
        </Typography>
      )}
    </div>
  );
}

/** The headline of a card that counts what is amiss. */
export function Amiss({ count, tone, note }: { count: number; tone?: Tone; note: string }) {
  if (count > 0) return <Figures figures={[{ value: count, tone }]} note={note} />;
  return (
    <Typography sx={{ display: 'flex', gap: 1.25 }}>
      <CheckCircle color="success" sx={{ mx: '5px', fontSize: 20 }} />
      {note}
    </Typography>
  );
}
