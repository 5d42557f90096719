import { alpha, Box, Button, Link, type Theme } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router';
import { Role } from '../../../core/access';
import type { Alerts as Answer } from '../../../core/account';
import { formatTime } from '../../../core/fields/date/kind';
import { useCapability } from '../../api/capabilities';
import { useOptionalUser } from '../../api/currentUser';
import { request } from '../../api/http';
import { usePoll } from '../../api/usePoll';
import { toast } from '../../ui/toast';

const POLL_MS = 60_000;
/** Guesses at many names must not push the page off the screen. */
const MAX_SHOWN = 3;

const BAND = {
  px: { xs: 1.5, sm: 2.5, lg: 3.5 },
  py: 0.5,
  borderBottom: 1,
  borderColor: 'divider',
  bgcolor: ({ palette }: Theme) => alpha(palette.error.main, 0.12),
  typography: 'body2',
  overflowWrap: 'anywhere',
};

/** Passive, because every screen polls it: it must not keep an idle Admin signed in. */
const loadAlerts = async (signal: AbortSignal) =>
  (await request('/sign-in-alerts', { signal, passive: true })) as Answer;

interface RowProps {
  /** The call that dismisses it, and that button's name. */
  path: string;
  label: string;
  reload: () => Promise<unknown>;
  children: ReactNode;
}

function AlertRow({ path, label, reload, children }: RowProps) {
  const translate = useTranslate();
  const dismissal = useMutation({
    mutationFn: () => request(path, { method: 'POST' }),
    onSuccess: reload,
    onError: ({ message }) => toast.error(message),
  });
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
      <Box sx={{ flex: 1, py: 0.5 }}>{children}</Box>
      <Button
        size="small"
        color="inherit"
        aria-label={label}
        loading={dismissal.isPending}
        onClick={() => dismissal.mutate()}
      >
        {translate('ui.dismiss')}
      </Button>
    </Box>
  );
}

function Alerts() {
  const translate = useTranslate();
  const text = (key: string, values?: object) => translate(`users.alerts.${key}`, values);
  const { lastData, failure, refetch } = usePoll({
    key: ['sign-in-alerts'],
    everyMs: POLL_MS,
    load: loadAlerts,
  });
  const { items = [], mail } = lastData ?? {};
  if (items.length === 0 && !mail && !failure) return null;
  return (
    <Box component="aside" aria-label={text('title')} sx={BAND}>
      {failure && <Box sx={{ py: 0.5 }}>{text('unread', { cause: failure })}</Box>}
      {mail && (
        <AlertRow path="/mail-alert/dismiss" label={text('dismissMail')} reload={refetch}>
          {text('mail', { cause: mail.cause, time: formatTime(mail.at) })}
        </AlertRow>
      )}
      {items.slice(0, MAX_SHOWN).map((alert) => (
        <AlertRow
          key={alert.userId}
          path={`/users/${alert.userId}/dismiss-alert`}
          label={text('dismiss', alert)}
          reload={refetch}
        >
          {text('text', { ...alert, time: formatTime(alert.at) })}{' '}
          <Link
            component={RouterLink}
            to="/audit?action=sign-in-failed"
            color="inherit"
            underline="always"
          >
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
  const [user, bundled] = [useOptionalUser(), useCapability('accounts')];
  return bundled && user?.type === Role.Admin && <Alerts />;
}
