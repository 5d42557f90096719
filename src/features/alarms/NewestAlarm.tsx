import { Box, Link } from '@mui/material';
import { Link as RouterLink } from 'react-router';
import { coloursOf } from '../../app/theme/palette';
import { inOwnWords } from '../../i18n/language';
import { ELLIPSIS } from '../../ui/layout';
import { ALARMS_PAGE, useOpenAlarms } from './useAlarms';

const { fill, ink } = coloursOf('light', 'danger');

const PILL = {
  ...ELLIPSIS,
  display: { xs: 'none', md: 'block' },
  width: 'fit-content',
  maxWidth: '100%',
  px: 1.5,
  py: 0.5,
  borderRadius: 4,
  typography: 'body2',
  fontWeight: 600,
  bgcolor: fill,
  color: ink,
};

/** In the top bar, since a banner would move the page, and another table's switch under the pointer. */
export default function NewestAlarm() {
  const { newest } = useOpenAlarms();
  if (!newest) return null;
  const text = inOwnWords(newest.message, newest.fault);
  return (
    <Box sx={{ px: { md: 1 } }}>
      <Link component={RouterLink} to={ALARMS_PAGE} title={text} sx={PILL}>
        {text}
      </Link>
    </Box>
  );
}
