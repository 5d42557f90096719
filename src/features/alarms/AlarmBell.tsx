import Bell from '@mui/icons-material/NotificationsOutlined';
import { Box } from '@mui/material';
import { useTranslate } from 'react-admin';
import { CountLink } from '../../app/layout/CountLink';
import { inOwnWords } from '../../i18n/language';
import { ALARMS_PAGE, useOpenAlarms } from './useAlarms';

const UNSEEN = {
  position: 'absolute',
  width: '1px',
  height: '1px',
  overflow: 'hidden',
  clipPath: 'inset(50%)',
};

export default function AlarmBell() {
  const translate = useTranslate();
  const { newest, count, failure } = useOpenAlarms();
  const label = translate(`alarms.${failure ? 'unread' : count > 0 ? 'count' : 'title'}`, {
    count,
  });
  return (
    <>
      <CountLink
        label={label}
        to={ALARMS_PAGE}
        count={failure ? '?' : count}
        tone={failure ? 'warning' : 'danger'}
      >
        <Bell />
      </CountLink>
      <Box aria-live="polite" aria-atomic sx={UNSEEN}>
        {newest && `${label}. ${inOwnWords(newest.message, newest.fault)}`}
      </Box>
    </>
  );
}
