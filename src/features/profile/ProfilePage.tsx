import { Alert, Box, Button, Chip, Paper, Typography } from '@mui/material';
import { useId, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Profile } from '../../../core/wire';
import { useRead } from '../../api/useRead';
import { LoadingScreen } from '../../app/screens';
import { DialogHost } from '../../crud/useDialog';
import { Inline, Muted } from '../../ui/layout';
import { useAccountDialogs } from './dialogs';
import { SignInRow } from './SignInRow';

interface SectionProps {
  title: string;
  /** Beside the title. */
  status?: ReactNode;
  text: ReactNode;
  actions?: ReactNode;
  /** Under all that, from edge to edge. */
  children?: ReactNode;
}

function Section({ title, status, text, actions, children }: SectionProps) {
  const titleId = useId();
  return (
    <Paper component="section" aria-labelledby={titleId} sx={{ overflow: 'hidden' }}>
      <Inline sx={{ gap: 2, p: 2 }}>
        <Box sx={{ flex: '1 1 280px' }}>
          <Inline>
            <Typography id={titleId} component="h2" variant="subtitle1" sx={{ fontWeight: 600 }}>
              {title}
            </Typography>
            {status}
          </Inline>
          <Muted sx={{ mt: 0.25 }}>{text}</Muted>
        </Box>
        {actions && <Inline>{actions}</Inline>}
      </Inline>
      {children}
    </Paper>
  );
}

const FEW_CODES = 3;

function Sections({ profile, reload }: { profile: Profile; reload: () => void }) {
  const { hasTotp, requireTotp, recoveryCodesLeft, sessions } = profile;
  const translate = useTranslate();
  const { changePassword, setUp, renew, remove } = useAccountDialogs(reload);
  const text = (key: string, values?: object) => translate(`profile.authenticator.${key}`, values);
  const areFew = recoveryCodesLeft <= FEW_CODES;
  const codesLeft = (
    <>
      <Box component="span" sx={{ color: areFew ? 'warning.main' : undefined }}>
        {text('left', { smart_count: recoveryCodesLeft })} {areFew && text('few')}
      </Box>{' '}
      {requireTotp && text('requiredText')}
    </>
  );
  return (
    <>
      <Section
        title={translate('auth.fields.password')}
        text={translate('profile.password.text')}
        actions={
          <Button variant="outlined" onClick={changePassword}>
            {translate('profile.password.change')}
          </Button>
        }
      />
      <Section
        title={text('title')}
        status={
          <>
            {hasTotp && <Chip label={text('on')} color="success" variant="outlined" />}
            {!hasTotp && <Chip label={text('off')} />}
            {requireTotp && <Chip label={text('required')} />}
          </>
        }
        text={hasTotp ? codesLeft : text('offText')}
        actions={
          <>
            <Button variant={hasTotp ? 'outlined' : 'contained'} onClick={hasTotp ? renew : setUp}>
              {text(hasTotp ? 'renew' : 'setUp')}
            </Button>
            {hasTotp && !requireTotp && (
              <Button variant="outlined" color="error" onClick={remove}>
                {text('remove')}
              </Button>
            )}
          </>
        }
      />
      <Section title={translate('profile.signIns.title')} text={translate('profile.signIns.text')}>
        <Box component="ul" sx={{ m: 0, p: 0 }}>
          {sessions.map((signIn) => (
            <SignInRow key={signIn.id} signIn={signIn} reload={reload} />
          ))}
        </Box>
      </Section>
    </>
  );
}

export default function ProfilePage() {
  const translate = useTranslate();
  const { data, error, isPending, refetch } = useRead('getProfile', undefined, { gcTime: 0 });
  const reload = () => void refetch();
  const retry = (
    <Button color="inherit" size="small" onClick={reload}>
      {translate('app.errors.retry')}
    </Button>
  );
  return (
    <DialogHost>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 880px)', gap: 2 }}>
        {isPending && <LoadingScreen />}
        {error && (
          <Alert severity="error" action={retry}>
            {error.message}
          </Alert>
        )}
        {data && <Sections profile={data} reload={reload} />}
      </Box>
    </DialogHost>
  );
}
