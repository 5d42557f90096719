import { Box } from '@mui/material';
import { useEffect, useState } from 'react';
import { useTranslate } from 'react-admin';
import { serverNow } from '../../api/serverClock';
import { CopyButton } from '../../ui/CopyButton';

const utcText = (ms: number) => new Date(ms).toISOString().slice(0, 19).replace('T', ' ');
const localText = (ms: number) => utcText(ms - new Date(ms).getTimezoneOffset() * 60_000);
const readClocks = () => ({ server: utcText(serverNow()), local: localText(Date.now()) });

function Clock({ name, time }: { name: string; time: string }) {
  const translate = useTranslate();
  const label = translate(`app.clocks.${name}.label`);
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between' }}>
      <div>
        <Box sx={{ fontSize: '0.6875rem', color: 'text.secondary' }}>{label}</Box>
        <Box
          role="timer"
          aria-label={label}
          sx={{ typography: 'body2', fontWeight: 500, fontVariantNumeric: 'tabular-nums' }}
        >
          {time}
        </Box>
      </div>
      <CopyButton text={time} label={translate(`app.clocks.${name}.copy`)} />
    </Box>
  );
}

/** The time is this component's own state, so a tick renders nothing else. */
export function Clocks() {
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
        gap: 0.75,
        mx: 1.5,
        mb: 1,
        p: '8px 6px 8px 12px',
        borderRadius: 1,
        bgcolor: 'action.hover',
      }}
    >
      <Clock name="server" time={times.server} />
      <Clock name="local" time={times.local} />
    </Box>
  );
}
