import { Box, Button, Chip, Typography } from '@mui/material';
import { useTranslate } from 'react-admin';
import { formatTime } from '../../../core/fields/date/kind';
import type { ActiveSignIn } from '../../../core/wire';
import { logOut } from '../../api/tokens';
import { useOperation } from '../../api/useOperation';
import { Muted, OVERLINED } from '../../ui/layout';

type Signs = [name: string, sign: RegExp][];

// Each also claims to be some of those below it, so the order matters.
const BROWSERS: Signs = [
  ['Edge', /\bEdg(A|iOS|e)?\//],
  ['Opera', /\bOPR\//],
  ['Samsung Internet', /\bSamsungBrowser\//],
  ['Yandex Browser', /\bYaBrowser\//],
  ['Firefox', /\b(Firefox|FxiOS)\//],
  ['Chrome', /(Chrome|CriOS)\//],
  ['Safari', /\bSafari\//],
];

const SYSTEMS: Signs = [
  ['Windows', /\bWindows\b/],
  ['iOS', /\b(iPhone|iPad)\b/],
  ['macOS', /\bMacintosh\b/],
  ['Android', /\bAndroid\b/],
  ['ChromeOS', /\bCrOS\b/],
  ['Linux', /\bLinux\b/],
];

/** Names the browser behind a User-Agent. Any other program goes by its first word. */
export function readAgent(agent: string): { browser: string; system?: string } {
  const nameIn = (signs: Signs) => signs.find(([, sign]) => sign.test(agent))?.[0];
  return { browser: nameIn(BROWSERS) ?? agent.split(' ')[0] ?? '', system: nameIn(SYSTEMS) };
}

export const ROW = {
  display: 'flex',
  alignItems: 'center',
  gap: 2,
  px: 2,
  py: 1.5,
  ...OVERLINED,
  overflowWrap: 'anywhere',
};

export function SignInRow({ signIn, reload }: { signIn: ActiveSignIn; reload: () => void }) {
  const { id, agent, address, createdAt, lastSeenAt, current } = signIn;
  const translate = useTranslate();
  const text = (key: string, values?: object) => translate(`profile.signIns.${key}`, values);
  const { run, busy } = useOperation('endSignIn', { success: text('ended') });
  // A sign-in that has ended by itself gets a 404, and must leave the list too.
  const end = () => run(id).then(reload);

  const { browser, system } = readAgent(agent ?? '');
  const name = system ? text('on', { browser, system }) : browser || text('unknown');
  const started = formatTime(createdAt);
  return (
    <Box component="li" sx={ROW}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography component="div" sx={{ fontWeight: 500 }}>
          <span title={agent ?? undefined}>{name}</span>
          {current && <Chip label={text('current')} sx={{ ml: 1 }} />}
        </Typography>
        <Muted sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 2.5, mt: 0.25 }}>
          {address && <span>{text('address', { address })}</span>}
          <span>{text('started', { time: started })}</span>
          <span>{text('seen', { time: formatTime(lastSeenAt) })}</span>
        </Muted>
      </Box>
      <Button
        variant="outlined"
        size="small"
        aria-label={current ? undefined : text('endNamed', { browser: name, time: started })}
        loading={busy}
        onClick={() => void (current ? logOut() : end())}
      >
        {current ? translate('app.logOut') : text('end')}
      </Button>
    </Box>
  );
}
