import { Box, LinearProgress, Typography } from '@mui/material';
import { useTranslate } from 'react-admin';
import type { Progress } from './useBroadcast';

export function ProgressLine({ phase, done, total }: Progress) {
  const translate = useTranslate();
  const percent = Math.floor((done / total) * 100);
  return (
    <Box sx={{ flex: '1 1 200px' }}>
      <Typography variant="body2" color="textSecondary" sx={{ display: 'flex', gap: 1.5, mb: 0.5 }}>
        <span>{percent}%</span>
        <output>{phase === 'stopping' && translate('broadcast.stopping')}</output>
      </Typography>
      <LinearProgress
        variant="determinate"
        value={percent}
        aria-label={translate('broadcast.progress')}
      />
    </Box>
  );
}
