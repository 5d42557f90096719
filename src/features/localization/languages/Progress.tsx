import { Box, LinearProgress } from '@mui/material';
import type { Language } from '../../../../domain/localization/wire';
import { useTexts } from '../useTexts';

export function Progress({ language: { name, translated, terms } }: { language: Language }) {
  const text = useTexts();
  // Rounded down, so that 100% means that nothing is missing.
  const percent = terms === 0 ? 0 : Math.min(100, Math.floor((100 * translated) / terms));
  return (
    <Box sx={{ pt: 0.5, typography: 'caption', color: 'text.secondary' }}>
      <Box sx={{ display: 'flex', justifyContent: 'space-between', mb: 0.25 }}>
        <span>{text('list.count', { translated, terms })}</span>
        <span>{percent}%</span>
      </Box>
      <LinearProgress
        variant="determinate"
        value={percent}
        color={percent === 100 ? 'success' : 'primary'}
        aria-label={text('list.progressOf', { language: name })}
        sx={{ height: 6, borderRadius: 3 }}
      />
    </Box>
  );
}
