import { Alert, AlertTitle, Card, Typography } from '@mui/material';
import { memo } from 'react';
import { useTranslate } from 'react-admin';
import { CountTiles } from '../../ui/CountTiles';
import type { Finish } from '../grants/import/send/useDelivery';
import { TROUBLE } from '../grants/import/survey';
import { ErrorTable } from './ErrorTable';
import { figuresOf } from './figures';

const COLOURS: Partial<Record<string, string>> = {
  successful_uploads: 'success',
  failed_uploads: 'error',
  unknown: 'warning',
};

const GRANTING = ['successful_uploads', 'unknown'];
const TITLES = { success: 'success', warning: 'warnings', error: 'error' };

export const Summary = memo(({ finish, hadHeader }: { finish: Finish; hadHeader?: boolean }) => {
  const translate = useTranslate();
  const { survey, answer } = finish;
  const errors = [
    ...(answer.strays ?? []),
    ...survey.entries.filter(({ status }) => TROUBLE.includes(status)),
  ];
  const figures = figuresOf(finish);
  const isClean = errors.length === 0;
  const mayHaveGranted = figures.some(({ name, count }) => count > 0 && GRANTING.includes(name));
  const severity = isClean ? 'success' : mayHaveGranted ? 'warning' : 'error';
  return (
    <Card
      component="section"
      aria-label={translate('freeChips.summary')}
      sx={{ display: 'flex', flexDirection: 'column', gap: 2, p: 2 }}
    >
      <Alert severity={severity}>
        <AlertTitle>{translate(`freeChips.${TITLES[severity]}`)}</AlertTitle>
        {answer.message || (severity === 'error' && translate('freeChips.refused'))}
      </Alert>
      <CountTiles
        tiles={figures.map(({ name, count }) => ({
          label: translate(`freeChips.${name}`),
          count,
          colour: COLOURS[name],
        }))}
      />
      <Typography variant="body2" sx={{ color: 'text.secondary' }}>
        {translate(hadHeader ? 'freeChips.hadHeader' : 'freeChips.hadNoHeader')}
      </Typography>
      {!isClean && <ErrorTable errors={errors} />}
    </Card>
  );
});
