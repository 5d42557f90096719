import { Box, Button, LinearProgress, Paper, Tab, Tabs, Typography } from '@mui/material';
import { useId, useState } from 'react';
import { useTranslate } from 'react-admin';
import { Muted } from '../../ui/layout';
import type { FirstHour, StageName } from './firstHour';
import { Mark, StagePanel } from './StagePanel';

const BODY = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '300px minmax(0, 1fr)' },
  borderTop: 1,
  borderColor: 'divider',
};

const TABS = {
  py: 1,
  borderStyle: 'solid',
  borderWidth: { xs: '0 0 1px', md: '0 1px 0 0' },
  borderColor: 'divider',
  '& .MuiTab-root': {
    flexDirection: 'row',
    justifyContent: 'flex-start',
    gap: 1.5,
    maxWidth: 'none',
    minHeight: 40,
    px: { xs: 2, sm: 2.5 },
    textAlign: 'start',
  },
  '& .Mui-selected': { bgcolor: 'action.hover' },
};

/** Puts the guide away, and brings it back. */
export function FirstHourButton({ isOver, isShown, toggle }: FirstHour) {
  const translate = useTranslate();
  if (isOver) return null;
  return (
    <Button size="small" color="inherit" variant="outlined" onClick={toggle}>
      {translate(`firstHour.${isShown ? 'hide' : 'show'}`)}
    </Button>
  );
}

export function FirstHourGuide({ stages, toggleSkipped }: FirstHour) {
  const [translate, id] = [useTranslate(), useId()];
  const [chosen, choose] = useState<StageName>();
  const stage =
    stages.find(({ name, state }) => (chosen ? name === chosen : state === 'open')) ??
    stages.find(({ state }) => state === 'skipped');
  if (!stage) return null;
  const done = stages.filter(({ state }) => state === 'done').length;
  const all = stages.filter(({ state }) => state !== 'skipped').length;
  const [title, progress] = [
    translate('firstHour.title'),
    translate('firstHour.progress', { done, all }),
  ];

  return (
    <Paper component="section" aria-label={title} sx={{ mb: 2 }}>
      <Box sx={{ px: { xs: 2, sm: 2.5 }, py: 2 }}>
        <Typography variant="h2">{title}</Typography>
        <Muted sx={{ mt: 0.5, mb: 1.5 }}>
          <output>{progress}</output> {translate('firstHour.intro')}
        </Muted>
        <LinearProgress
          variant="determinate"
          color="success"
          value={all ? (100 * done) / all : 0}
          aria-label={progress}
          sx={{ height: 6, borderRadius: 3, bgcolor: 'action.selected' }}
        />
      </Box>
      <Box sx={BODY}>
        <Tabs
          orientation="vertical"
          value={stage.name}
          onChange={(_, name: StageName) => choose(name)}
          aria-label={title}
          sx={TABS}
        >
          {stages.map(({ name, state }, index) => (
            <Tab
              key={name}
              value={name}
              id={id + name}
              aria-controls={name === stage.name ? id : undefined}
              label={
                <>
                  <Mark state={state}>{index + 1}</Mark>
                  {translate(`firstHour.${name}.title`)}
                </>
              }
            />
          ))}
        </Tabs>
        <div role="tabpanel" id={id} aria-labelledby={id + stage.name}>
          <StagePanel
            {...stage}
            onSkip={() => {
              // The step stays in view, so that a slip can be taken back.
              choose(stage.name);
              toggleSkipped(stage.name);
            }}
          />
        </div>
      </Box>
    </Paper>
  );
}
