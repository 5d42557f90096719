import { Box, Drawer, ThemeProvider } from '@mui/material';
import { useEffect, useState } from 'react';
import { useTranslate } from 'react-admin';
import { serverNow } from '../../api/serverClock';
import { Brand } from '../../ui/Brand';
import { CopyButton } from '../../ui/CopyButton';
import { useLayoutSettings } from '../layoutSettings';
import { themeOf } from '../theme/theme';
import { MainMenu } from './MainMenu';

const utcText = (ms: number) => new Date(ms).toISOString().slice(0, 19).replace('T', ' ');
const localText = (ms: number) => utcText(ms - new Date(ms).getTimezoneOffset() * 60_000);
const readClocks = () => ({ server: utcText(serverNow()), local: localText(Date.now()) });

function Clock({ name, time }: { name: string; time: string }) {
  const translate = useTranslate();
  const label = translate(`app.clocks.${name}.label`);
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between' }}>
      <div>
        <Box sx={{ fontSize: '0.6875rem', lineHeight: 1.2, color: 'text.secondary' }}>{label}</Box>
        <Box
          role="timer"
          aria-label={label}
          sx={{
            fontSize: '0.75rem',
            lineHeight: 1.2,
            fontWeight: 500,
            fontVariantNumeric: 'tabular-nums',
          }}
        >
          {time}
        </Box>
      </div>
      <CopyButton text={time} label={translate(`app.clocks.${name}.copy`)} />
    </Box>
  );
}

/** The time is this component's own state, so a tick renders nothing else. */
function Clocks() {
  const [times, setTimes] = useState(readClocks);
  useEffect(() => {
    // Aimed at the turn of each second, since an interval drifts and skips some.
    const timer = setTimeout(() => setTimes(readClocks()), 1000 - (Date.now() % 1000));
    return () => clearTimeout(timer);
  }, [times]);

  return (
    <Box
      sx={{
        display: 'grid',
        gap: 0.25,
        mx: 1,
        p: '4px 4px 4px 10px',
        borderRadius: 1,
        bgcolor: 'action.hover',
      }}
    >
      <Clock name="server" time={times.server} />
      <Clock name="local" time={times.local} />
    </Box>
  );
}

const WIDTH = 224;

interface Props {
  docked: boolean;
  open: boolean;
  /** A page was chosen, or the menu was dismissed. */
  onLeave: () => void;
}

export function Sidebar({ docked, open, onLeave }: Props) {
  const translate = useTranslate();
  const { sidebar, accent } = useLayoutSettings();
  if (docked && !open) return null;
  return (
    <ThemeProvider theme={themeOf(sidebar, accent)}>
      <Drawer
        variant={docked ? 'permanent' : 'temporary'}
        open={open}
        onClose={onLeave}
        sx={{ width: docked ? WIDTH : undefined, flexShrink: 0 }}
        slotProps={{
          paper: {
            component: docked ? 'aside' : 'div',
            'aria-label': translate('app.sidebar'),
            sx: { width: WIDTH, colorScheme: sidebar },
          },
        }}
      >
        <Box sx={{ display: 'flex', flex: '0 0 52px', px: 2 }}>
          <Brand />
        </Box>
        <Clocks />
        <MainMenu onChoose={onLeave} />
      </Drawer>
    </ThemeProvider>
  );
}
