import { Box } from '@mui/material';
import { lazy, Suspense, useState } from 'react';
import { useTranslate } from 'react-admin';
import { useCan } from '../../api/authProvider';
import { QuietButton } from '../../ui/Reason';
import type { Later } from './useLater';

const TimeInputs = lazy(() => import('./TimeInputs'));

/** A quiet button that turns into the two times. In a row that wraps, they get a line. */
export function OptionalTimes({ later, disabled }: { later: Later; disabled?: boolean }) {
  const translate = useTranslate();
  const [opened, setOpened] = useState(false);
  if (!useCan('getRequests')) return null;
  return opened || later.isSet ? (
    <Box sx={{ width: '100%', order: -1, pt: 1 }}>
      <Suspense>
        <TimeInputs later={later} disabled={disabled} takesFocus={opened} />
      </Suspense>
    </Box>
  ) : (
    <QuietButton disabled={disabled} onClick={() => setOpened(true)}>
      {translate('later.open')}
    </QuietButton>
  );
}
