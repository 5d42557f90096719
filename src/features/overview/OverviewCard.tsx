import ArrowForward from '@mui/icons-material/ArrowForward';
import CheckCircle from '@mui/icons-material/CheckCircleOutlined';
import { Box, Link, Paper, Skeleton, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router';
import icons from 'virtual:menu-icons';
import type { CardName, Overview } from '../../../domain/overview';
import { catalog } from '../../../resources/catalog';
import { labelOf } from '../../app/layout/pages';
import { formatCount } from '../../ui/format';
import { Heading, Muted } from '../../ui/layout';

export type Tone = 'success' | 'warning' | 'error' | 'info';

interface Figure {
  value: number | string;
  label?: string;
  /** A count of 0 has none. */
  tone?: Tone;
}

const VALUE = { fontSize: '1.875rem', fontWeight: 650, lineHeight: 1.2, letterSpacing: '-0.02em' };
const NOTE = { mt: 0.5, overflowWrap: 'anywhere' };

/** A card's headline. */
export function Figures(props: { figures: Figure[]; note?: string; failed?: boolean }) {
  const { figures, note, failed } = props;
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
        <Muted {...(failed && { role: 'status', color: 'error' })} sx={NOTE}>
          {note}
        </Muted>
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

/** What the page gives each card. After a failure there is no `overview`. */
export interface CardProps {
  page: string;
  overview?: Overview;
  failure?: string;
}

interface Props extends Omit<CardProps, 'overview'> {
  name: CardName;
  loading?: boolean;
  /** False when its rows lead to several pages. */
  linked?: boolean;
  children: ReactNode;
}

const ICON = {
  display: 'grid',
  placeItems: 'center',
  flex: '0 0 30px',
  height: 30,
  borderRadius: 1,
  bgcolor: 'action.hover',
  color: 'text.secondary',
};

const LINK = { display: 'flex', alignItems: 'center', gap: 0.5, whiteSpace: 'nowrap' };

export function OverviewCard({ name, page, failure, loading, linked = true, children }: Props) {
  const translate = useTranslate();
  const title = translate(`overview.${name}.title`);
  const target = catalog.pages.find(({ path }) => path === page);
  const Icon = icons[page];
  const unknown = [{ value: translate('overview.unknown') }];
  const content = loading ? <Skeleton variant="rounded" height={96} /> : children;

  return (
    <Paper
      component="section"
      aria-label={title}
      aria-busy={loading && failure === undefined}
      sx={{ display: 'flex', flexDirection: 'column', gap: 1.5, p: { xs: 2, sm: 2.5 } }}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1.25 }}>
        <Box sx={ICON}>{Icon && <Icon sx={{ fontSize: 18 }} />}</Box>
        <Heading sx={{ flex: 1 }}>{title}</Heading>
        {linked && target && (
          <Link
            component={RouterLink}
            to={page}
            variant="subtitle2"
            sx={{ ...LINK, minHeight: 24 }}
          >
            {labelOf(target, translate)}
            <ArrowForward sx={{ fontSize: 16 }} />
          </Link>
        )}
      </Box>
      {failure === undefined ? content : <Figures figures={unknown} note={failure} failed />}
    </Paper>
  );
}
