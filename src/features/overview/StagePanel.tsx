import Check from '@mui/icons-material/Check';
import Remove from '@mui/icons-material/Remove';
import { Alert, Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router';
import { RULES } from '../../../core/approvals';
import { SIGN_ON_PATH } from '../../../core/wire';
import type { Step } from '../../../domain/overview';
import { catalog } from '../../../resources/catalog';
import { labelOf } from '../../app/layout/pages';
import { inOwnWords } from '../../i18n/language';
import { CopyButton } from '../../ui/CopyButton';
import { FRAMED, Inline } from '../../ui/layout';
import type { Stage, StageName } from './firstHour';

/** What to copy, until its settings are there. These are examples: no real value comes here. */
const LINES: Partial<Record<StageName, string[]>> = {
  records: ['pitboss pull --from https://old.example/api/v1 --dry-run'],
  game: ["PITBOSS_GAME_URL='https://engine.example'", "PITBOSS_PLATFORM_KEY='…'"],
  mail: [
    "SMTP_URL='smtps://user:password@mail.example'",
    "PITBOSS_MAIL_FROM='Pitboss <pitboss@mail.example>'",
  ],
  signOn: [
    `PITBOSS_PUBLIC_URL='${location.origin}'`,
    "PITBOSS_OIDC_ISSUER='https://login.example'",
    "PITBOSS_OIDC_CLIENT_ID='…'",
    "PITBOSS_OIDC_CLIENT_SECRET='…'",
  ],
  backup: ['pitboss backup "pitboss-$(date +%F).tar.gz"'],
};

/** The resource whose page a part is done on, where that is not its own name. */
const RESOURCES: Partial<Record<Step['name'], string>> = {
  mail: 'alarm-channels',
  signOn: 'roles',
  rule: RULES,
};

const MARK = {
  display: 'grid',
  placeItems: 'center',
  flex: '0 0 22px',
  height: 22,
  border: 1,
  borderColor: 'text.disabled',
  borderRadius: '50%',
  fontSize: 12,
};
const TICKED = { ...MARK, border: 0, bgcolor: 'success.main', color: 'success.contrastText' };

export function Mark({ state, children }: Pick<Stage, 'state'> & { children?: ReactNode }) {
  const translate = useTranslate();
  const Icon = state === 'done' ? Check : Remove;
  return (
    <Box component="span" sx={state === 'done' ? TICKED : MARK}>
      {state === 'open' ? (
        children
      ) : (
        <Icon titleAccess={translate(`firstHour.${state}`)} sx={{ fontSize: 16 }} />
      )}
    </Box>
  );
}

function Lines({ lines }: { lines: string[] }) {
  const translate = useTranslate();
  const text = lines.join('\n');
  return (
    <Box sx={{ ...FRAMED, display: 'flex', alignItems: 'start', p: 0.5, bgcolor: 'action.hover' }}>
      <Box
        component="pre"
        sx={{ flex: 1, m: 0, px: 1, py: 0.5, fontSize: 13, whiteSpace: 'pre-wrap' }}
      >
        {text}
      </Box>
      <CopyButton text={text} label={translate('crud.copy')} />
    </Box>
  );
}

function PageLink({ name, done, isSet }: Step) {
  const translate = useTranslate();
  const isOfSettings = name in LINES;
  const resource = isOfSettings && !isSet ? undefined : (RESOURCES[name] ?? name);
  const path = catalog.resources.find((each) => each.name === resource)?.page;
  const page = catalog.pages.find((each) => each.path === path);
  if (!page) return null;
  return (
    <Button
      component={Link}
      to={page.path}
      variant="outlined"
      startIcon={done && <Check color="success" titleAccess={translate('firstHour.done')} />}
    >
      {labelOf(page, translate)}
    </Button>
  );
}

const PANEL = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 1.5,
  maxWidth: 760,
  p: { xs: 2, sm: 2.5 },
  overflowWrap: 'anywhere',
};

export function StagePanel({ name, parts, state, onSkip }: Stage & { onSkip: () => void }) {
  const translate = useTranslate();
  const text = (key: string) =>
    translate(`firstHour.${name}.${key}`, { uri: location.origin + SIGN_ON_PATH });
  const { isSet, message, fault } = parts[0] ?? {};
  const lines = state !== 'done' && !isSet && LINES[name];
  const todo = isSet ? 'prove' : 'todo';

  return (
    <Box sx={PANEL}>
      <Typography variant="h3">{text('title')}</Typography>
      <Typography>{text(state === 'done' ? 'done' : todo)}</Typography>
      {message && <Alert severity="warning">{inOwnWords(message, fault)}</Alert>}
      {lines && <Lines lines={lines} />}
      {name === 'records' && state !== 'done' && <Typography>{text('create')}</Typography>}
      <Inline>
        {parts.map((part) => (
          <PageLink key={part.name} {...part} />
        ))}
        {state !== 'done' && (
          <Button color="inherit" onClick={onSkip}>
            {translate(`firstHour.${state === 'skipped' ? 'unskip' : 'skip'}`)}
          </Button>
        )}
      </Inline>
    </Box>
  );
}
