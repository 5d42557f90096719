import { alpha, Box, Button, Link, type Theme } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router';
import { Role } from '../../../core/access';
import { formatTime } from '../../../core/fields/date/kind';
import { useCan } from '../../api/authProvider';
import { useOptionalUser } from '../../api/currentUser';
import { useOperation } from '../../api/useOperation';
import { useRead } from '../../api/useRead';

const POLL_MS = 60_000;
/** Guesses at many names must not push the page off the screen. */
const MAX_SHOWN = 3;
const FAILED_SIGN_INS = '/audit?action=sign-in-failed';

const BAND = {
  px: { xs: 1.5, sm: 2.5, lg: 3.5 },
  py: 0.5,
  borderBottom: 1,
  borderColor: 'divider',
  bgcolor: ({ palette }: Theme) => alpha(palette.error.main, 0.12),
  typography: 'body2',
  overflowWrap: 'anywhere',
};

interface RowProps {
  /** Missing for the alert that mail fails. */
  userId?: number;
  /** The name of the button that dismisses it. */
  label: string;
  reload: () => void;
  children: ReactNode;
}

function AlertRow({ userId, label, reload, children }: RowProps) {
  const translate = useTranslate();
  const { run, busy } = useOperation('dismissAlert', { success: false, onSuccess: reload });
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
      <Box sx={{ flex: 1, py: 0.5 }}>{children}</Box>
      <Button
        size="small"
        color="inherit"
        aria-label={label}
        loading={busy}
        onClick={() => void run(userId)}
      >
        {translate('ui.dismiss')}
      </Button>
    </Box>
  );
}

function Alerts() {
  const translate = useTranslate();
  const text = (key: string, values?: object) => translate(`users.alerts.${key}`, values);
  const { lastData, failure, refetch } = useRead('getSignInAlerts', undefined, {
    everyMs: POLL_MS,
  });
  const { items = [], mail } = lastData ?? {};
  const reload = () => void refetch();
  if (items.length === 0 && !mail && !failure) return null;
  return (
    <Box component="aside" aria-label={text('title')} sx={BAND}>
      {failure && <Box sx={{ py: 0.5 }}>{text('unread', { cause: failure })}</Box>}
      {mail && (
        <AlertRow label={text('dismissMail')} reload={reload}>
          {text('mail', { cause: mail.cause, time: formatTime(mail.at) })}
        </AlertRow>
      )}
      {items.slice(0, MAX_SHOWN).map(({ userId, ...alert }) => (
        <AlertRow key={userId} userId={userId} label={text('dismiss', alert)} reload={reload}>
          {text('text', { ...alert, time: formatTime(alert.at) })}{' '}
          <Link component={RouterLink} to={FAILED_SIGN_INS} color="inherit" underline="always">
            {text('log')}
          </Link>
        </AlertRow>
      ))}
      {items.length > MAX_SHOWN && (
        <Box sx={{ py: 0.5 }}>{text('more', { smart_count: items.length - MAX_SHOWN })}</Box>
      )}
    </Box>
  );
}

export function SignInAlertBanner() {
  const [user, isOffered] = [useOptionalUser(), useCan('getSignInAlerts')];
  return isOffered && user?.type === Role.Admin && <Alerts />;
}
