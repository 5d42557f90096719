import { Alert, Button, Typography } from '@mui/material';
import { ProgressBar } from '../../../ui/ProgressBar';
import { formatCount } from '../../../ui/useCount';
import type { Importer } from './useImport';
import { useTexts } from './useTexts';

function Bar({ label, share }: { label: string; share?: number }) {
  return (
    <div>
      <Typography component="output" variant="body2" sx={{ display: 'block', mb: 0.75 }}>
        {label}
      </Typography>
      <ProgressBar label={label} share={share} />
    </div>
  );
}

/** What the import is busy with or waits for. */
export function Progress({ importer }: { importer: Importer }) {
  const text = useTexts();
  const { chosen, survey, check, delivery } = importer;
  const { state, pollFailure } = delivery;
  const retry = (onClick: () => void) => (
    <Button color="inherit" sx={{ whiteSpace: 'nowrap' }} onClick={onClick}>
      {text('retry')}
    </Button>
  );

  if (chosen.isReading) return <Bar label={text('reading')} />;
  if (state.phase === 'sending') return <Bar label={text('sending')} />;
  if (state.phase === 'lost') {
    return (
      <Alert severity="warning" action={retry(importer.retry)}>
        {text('lost', { cause: state.cause })}
      </Alert>
    );
  }
  if (state.phase === 'delivering' && state.answer.progress) {
    const { counts, waiting } = state.answer.progress;
    const done = counts.delivered + counts.refused + counts.unknown;
    const count = done + counts.pending;
    return (
      <>
        <Bar label={text('delivering', { done: formatCount(done), count })} share={done / count} />
        {waiting && <Alert severity="warning">{text('waiting', { cause: waiting })}</Alert>}
        {pollFailure && <Alert severity="warning">{text('noNews', { cause: pollFailure })}</Alert>}
      </>
    );
  }
  if (check.failure) {
    return (
      <Alert severity="error" action={retry(check.again)}>
        {text('unchecked', { cause: check.failure })}
      </Alert>
    );
  }
  // For one corrected row, a bar would only make the grid jump.
  const count = survey.count('checking');
  return count > 1 && <Bar label={text('checking', { count })} />;
}
