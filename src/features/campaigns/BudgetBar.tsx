import { LinearProgress } from '@mui/material';
import { useText } from './parts';

/** It only repeats the figures beside it. */
export function BudgetBar({
  spent,
  budget,
  height = 4,
}: {
  spent: number;
  budget: number;
  height?: number;
}) {
  const share = budget > 0 ? Math.min(spent / budget, 1) : Number(spent > 0);
  return (
    <LinearProgress
      variant="determinate"
      aria-label={useText()('share')}
      value={share * 100}
      color={spent > budget ? 'error' : 'primary'}
      sx={{ height, borderRadius: 1, minWidth: 90, mt: 0.5, bgcolor: 'action.selected' }}
    />
  );
}
