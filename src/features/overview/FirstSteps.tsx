import Check from '@mui/icons-material/Check';
import { Box, Button, LinearProgress, Paper, Typography } from '@mui/material';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router';
import type { Step } from '../../../domain/overview';
import { catalog } from '../../../resources/catalog';
import { stored, useObservable } from '../../api/observable';
import { Muted } from '../../ui/layout';

const hidden = stored('firstStepsHidden', (found) => found === true);

const LIST = {
  m: 0,
  p: 0,
  '& li': {
    display: 'flex',
    alignItems: 'center',
    gap: 2,
    px: { xs: 2, sm: 2.5 },
    py: 1.5,
    borderTop: 1,
    borderColor: 'divider',
  },
  '& .mark': {
    display: 'grid',
    placeItems: 'center',
    flex: '0 0 28px',
    height: 28,
    border: 1,
    borderColor: 'text.disabled',
    borderRadius: '50%',
    typography: 'subtitle2',
  },
  '& .done .mark': { border: 0, bgcolor: 'success.main', color: 'success.contrastText' },
  '& .done h3': { color: 'text.secondary' },
};

/** With neither an operator nor a table, the cards would have nothing to say. */
export const isEmptyInstall = (steps: Step[]) =>
  ['operators', 'tables'].every((name) => steps.some((step) => step.name === name && !step.done));

function StepRow({ name, done, number, isNext }: Step & { number: number; isNext: boolean }) {
  const translate = useTranslate();
  const title = translate(`overview.steps.${name}.title`);
  return (
    <li className={done ? 'done' : undefined}>
      <span className="mark">
        {done ? <Check titleAccess={translate('overview.done')} sx={{ fontSize: 18 }} /> : number}
      </span>
      <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
        <Typography component="h3" sx={{ fontWeight: 600 }}>
          {title}
        </Typography>
        {!done && <Muted>{translate(`overview.steps.${name}.why`)}</Muted>}
      </Box>
      {!done && name !== 'game' && (
        <Button
          component={Link}
          to={catalog.get(name).page}
          variant={isNext ? 'contained' : 'outlined'}
          aria-label={`${translate('overview.start')}: ${title}`}
        >
          {translate('overview.start')}
        </Button>
      )}
    </li>
  );
}

/** Shown until every step is done. It can be hidden once there is something else to see. */
export function FirstSteps({ steps }: { steps: Step[] }) {
  const translate = useTranslate();
  const [isHidden, isEmpty] = [useObservable(hidden), isEmptyInstall(steps)];
  const next = steps.find(({ done }) => !done);
  if (!next || (isHidden && !isEmpty)) return null;
  const done = steps.filter((step) => step.done).length;
  const progress = translate('overview.progress', { done, all: steps.length });

  return (
    <Paper
      component="section"
      aria-label={translate('overview.firstSteps')}
      sx={{ mb: 2, maxWidth: isEmpty ? 880 : undefined }}
    >
      <Box sx={{ p: { xs: 2, sm: 2.5 } }}>
        <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between' }}>
          <Typography variant="h2">{translate('overview.firstSteps')}</Typography>
          {!isEmpty && (
            <Button size="small" color="inherit" onClick={() => hidden.set(true)}>
              {translate('overview.hide')}
            </Button>
          )}
        </Box>
        <Typography color="textSecondary" sx={{ mt: 0.5, mb: 1.5 }}>
          {translate('overview.intro')} {progress}
        </Typography>
        <LinearProgress
          variant="determinate"
          color="success"
          value={(100 * done) / steps.length}
          aria-label={progress}
          sx={{ height: 6, borderRadius: 3, bgcolor: 'action.selected' }}
        />
      </Box>
      <Box component="ol" sx={LIST}>
        {steps.map((step, index) => (
          <StepRow key={step.name} {...step} number={index + 1} isNext={step === next} />
        ))}
      </Box>
    </Paper>
  );
}
