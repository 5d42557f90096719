import ArrowForward from '@mui/icons-material/ArrowForward';
import { Box, Link, Paper, Skeleton, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router';
import icons from 'virtual:menu-icons';
import type { CardName, Overview } from '../../../domain/overview';
import { catalog } from '../../../resources/catalog';
import { labelOf } from '../../app/layout/pages';
import { Figures } from './Figures';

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

const LINK = {
  display: 'flex',
  alignItems: 'center',
  gap: 0.5,
  minHeight: 24,
  whiteSpace: 'nowrap',
  typography: 'subtitle2',
};

export function OverviewCard({ name, page, failure, loading, linked = true, children }: Props) {
  const translate = useTranslate();
  const title = translate(`overview.${name}.title`);
  const target = catalog.pages.find(({ path }) => path === page);
  const Icon = icons[page];

  function content() {
    if (failure !== undefined) {
      return <Figures figures={[{ value: translate('overview.unknown') }]} note={failure} failed />;
    }
    return loading ? <Skeleton variant="rounded" height={96} /> : children;
  }

  return (
    <Paper
      component="section"
      aria-label={title}
      aria-busy={loading && failure === undefined}
      sx={{ display: 'flex', flexDirection: 'column', gap: 1.5, p: { xs: 2, sm: 2.5 } }}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1.25 }}>
        <Box sx={ICON}>{Icon && <Icon sx={{ fontSize: 18 }} />}</Box>
        <Typography component="h2" variant="h3" sx={{ flex: 1 }}>
          {title}
        </Typography>
        {linked && target && (
          <Link component={RouterLink} to={page} sx={LINK}>
            {labelOf(target, translate)}
            <ArrowForward sx={{ fontSize: 16 }} />
          </Link>
        )}
      </Box>
      {content()}
    </Paper>
  );
}
