import { Alert } from '@mui/material';
import { useTranslate } from 'react-admin';
import { useLabels } from '../../useLabels';
import type { Conflict } from './useConflict';

export function ConflictNotice({ outcome }: Pick<Conflict, 'outcome'>) {
  const translate = useTranslate();
  const { noun } = useLabels();
  if (!outcome) return null;
  return (
    <Alert severity={outcome === 'removed' ? 'error' : 'info'} sx={{ mx: 3, mb: 2, flexShrink: 0 }}>
      {translate(`conflict.${outcome}`, { noun })}
    </Alert>
  );
}
