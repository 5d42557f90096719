import { alpha, Box, Button, Link, type Theme } from '@mui/material';
import { lazy, Suspense, useState } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink, useMatch } from 'react-router';
import type { Alarm } from '../../../domain/alarms';
import { inOwnWords } from '../../i18n/language';
import { ELLIPSIS } from '../../ui/layout';
import { ALARMS_PAGE, useOpenAlarms } from './useAlarms';

const AcknowledgeDialog = lazy(() => import('./AcknowledgeDialog'));

const BAND = {
  display: 'flex',
  alignItems: 'center',
  gap: 1.5,
  minHeight: 36,
  px: { xs: 1.5, sm: 2.5, lg: 3.5 },
  borderBottom: 1,
  borderColor: 'divider',
  bgcolor: ({ palette }: Theme) => alpha(palette.error.main, 0.12),
  typography: 'body2',
};

/** One line, however many alarms are open, so that the page under it moves only once. */
export default function AlarmBand() {
  const translate = useTranslate();
  const { newest, count } = useOpenAlarms();
  const isListed = useMatch(ALARMS_PAGE);
  // The dialog keeps its alarm when a newer one takes the band.
  const [chosen, setChosen] = useState<Alarm>();
  return (
    <>
      {newest && !isListed && (
        <Box component="aside" aria-label={translate('alarms.title')} sx={BAND}>
          <Link
            component={RouterLink}
            to={ALARMS_PAGE}
            color="inherit"
            sx={{ ...ELLIPSIS, flex: 1, py: 1 }}
          >
            <strong>{translate('alarms.count', { count })}</strong>
            {' · '}
            {inOwnWords(newest.message, newest.fault)}
          </Link>
          {newest.canAcknowledge && (
            <Button
              size="small"
              color="inherit"
              sx={{ flexShrink: 0 }}
              onClick={() => setChosen(newest)}
            >
              {translate('alarms.acknowledge')}
            </Button>
          )}
        </Box>
      )}
      <Suspense>
        {chosen && <AcknowledgeDialog alarm={chosen} onClose={() => setChosen(undefined)} />}
      </Suspense>
    </>
  );
}
