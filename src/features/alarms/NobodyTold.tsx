import { Alert, Link } from '@mui/material';
import { useGetList, useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router';
import { MAX_PAGE_SIZE } from '../../../core/wire';
import { useCan } from '../../api/authProvider';
import { inOwnWords } from '../../i18n/language';

const CHANNELS = 'alarm-channels';

type Channel = { id: number; enabled: boolean; alarms: boolean };

/** For those who can make a channel, while none takes alarms. */
export function NobodyTold() {
  const [translate, enabled] = [useTranslate(), useCan('create', CHANNELS)];
  const pagination = { page: 1, perPage: MAX_PAGE_SIZE };
  const { data } = useGetList<Channel>(CHANNELS, { pagination }, { enabled });
  if (!data || data.some((channel) => channel.enabled && channel.alarms)) return null;
  return (
    <Alert severity="warning" role="note" sx={{ mb: 2 }}>
      {translate('alarms.nobody')}{' '}
      <Link component={RouterLink} to={`/${CHANNELS}`} color="inherit" underline="always">
        {inOwnWords('Alarm Channels')}
      </Link>
    </Alert>
  );
}
