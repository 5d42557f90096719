import { Alert, Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useI18nProvider, useTranslate } from 'react-admin';
import { Link } from 'react-router';
import { ALARM_KINDS } from '../../../domain/alarms';
import type { Slots } from '../../crud/entity';
import { inOwnWords } from '../../i18n/language';
import { cardGrid } from '../../ui/layout';
import { describeSpan } from '../../ui/format';
import { ALARMS_PAGE } from '../alarms/useAlarms';

function WithDefaults({ children }: { children: ReactNode }) {
  const [translate, locale] = [useTranslate(), useI18nProvider().getLocale()];
  return (
    <>
      <Alert severity="info" role="note" sx={{ mb: 2, '& .MuiAlert-message': { flex: 1 } }}>
        {translate('alarms.defaults')}
        <Box component="ul" sx={{ ...cardGrid(200, 0.5), mt: 1, mb: 0, p: 0, listStyle: 'none' }}>
          {Object.values(ALARM_KINDS).map(({ label, seconds }) => (
            <li key={label}>
              {inOwnWords(label)}: <strong>{describeSpan(seconds * 1000, locale)}</strong>
            </li>
          ))}
        </Box>
      </Alert>
      {children}
    </>
  );
}

const ToAlarms = () => (
  <Button variant="outlined" component={Link} to={ALARMS_PAGE}>
    {useTranslate()('alarms.title')}
  </Button>
);

export default { frame: WithDefaults, actions: ToAlarms } satisfies Slots;
