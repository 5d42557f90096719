import { alpha, Box, Button, Link, type Theme } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router';
import { Role } from '../../../core/access';
import type { SignInAlert } from '../../../core/account';
import { useCapability } from '../../api/capabilities';
import { useOptionalUser } from '../../api/currentUser';
import { request } from '../../api/http';
import { usePoll } from '../../api/usePoll';
import { formatTime } from '../../crud/list/Value';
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
  ((await request('/sign-in-alerts', { signal, passive: true })) as { items: SignInAlert[] }).items;

function AlertRow({ alert, reload }: { alert: SignInAlert; reload: () => Promise<unknown> }) {
  const translate = useTranslate();
  const dismissal = useMutation({
    mutationFn: () => request(`/users/${alert.userId}/dismiss-alert`, { method: 'POST' }),
    onSuccess: reload,
    onError: ({ message }) => toast.error(message),
  });
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
      <Box sx={{ flex: 1, py: 0.5 }}>
        {translate('users.alerts.text', { ...alert, time: formatTime(alert.at) })}{' '}
        <Link
          component={RouterLink}
          to="/audit?action=sign-in-failed"
          color="inherit"
          underline="always"
        >
          {translate('users.alerts.log')}
        </Link>
      </Box>
      <Button
        size="small"
        color="inherit"
        aria-label={translate('users.alerts.dismiss', { username: alert.username })}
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
  const poll = usePoll({ key: ['sign-in-alerts'], everyMs: POLL_MS, load: loadAlerts });
  const alerts = poll.lastData ?? [];
  if (alerts.length === 0) return null;
  return (
    <Box component="aside" aria-label={translate('users.alerts.title')} sx={BAND}>
      {alerts.slice(0, MAX_SHOWN).map((alert) => (
        <AlertRow key={alert.userId} alert={alert} reload={poll.refetch} />
      ))}
      {alerts.length > MAX_SHOWN && (
        <Box sx={{ py: 0.5 }}>
          {translate('users.alerts.more', { smart_count: alerts.length - MAX_SHOWN })}
        </Box>
      )}
    </Box>
  );
}

export function SignInAlertBanner() {
  const [user, bundled] = [useOptionalUser(), useCapability('accounts')];
  return bundled && user?.type === Role.Admin && <Alerts />;
}
