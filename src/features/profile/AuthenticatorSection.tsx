import {
  Box,
  Button,
  Chip,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Typography,
} from '@mui/material';
import { useTranslate } from 'react-admin';
import type { Enrolment, Profile } from '../../../core/account';
import { useCurrentUser } from '../../api/currentUser';
import { useProvider } from '../../api/dataProvider';
import { useDialog } from '../../crud/useDialog';
import { toast } from '../../api/toast';
import { useDiscardGuard } from '../../ui/useDiscardGuard';
import { EnrolmentKey, RecoveryCodes } from '../auth/authenticator';
import { CURRENT_PASSWORD, FIRST_TOTP, TOTP } from '../auth/fields';
import { AccountDialog } from './AccountDialog';
import { Section, useReloadProfile } from './Section';

/** Only its button closes it unasked, because the codes cannot be shown again. */
function RecoveryDialog({ codes }: { codes: string[] }) {
  const translate = useTranslate();
  const { username } = useCurrentUser();
  const { close } = useDialog();
  const { question } = useDiscardGuard(() => true, close, {
    title: translate('auth.recovery.leaveTitle'),
    confirm: translate('auth.recovery.leave'),
  });
  return (
    <Dialog open maxWidth={false} slotProps={{ paper: { sx: { width: 440 } } }}>
      <DialogTitle>{translate('auth.recovery.title')}</DialogTitle>
      <DialogContent sx={{ display: 'grid', gap: 2 }}>
        <Typography color="textSecondary">{translate('auth.recovery.intro')}</Typography>
        <RecoveryCodes codes={codes} username={username} />
      </DialogContent>
      <DialogActions>
        <Button variant="contained" onClick={close}>
          {translate('auth.recovery.saved')}
        </Button>
      </DialogActions>
      {question}
    </Dialog>
  );
}

/** Sends a form, and shows the recovery codes that come back. */
function useNewCodes(method: 'confirmAuthenticator' | 'renewRecoveryCodes') {
  const [{ open }, provider, reload] = [useDialog(), useProvider(), useReloadProfile()];
  return async (body: object) => {
    open(<RecoveryDialog codes={await provider[method](body)} />);
    reload();
  };
}

function ScanDialog({ enrolment }: { enrolment: Enrolment }) {
  return (
    <AccountDialog
      title="auth.enrol.title"
      fields={[FIRST_TOTP]}
      submitLabel="profile.authenticator.turnOn"
      onSubmit={useNewCodes('confirmAuthenticator')}
    >
      <EnrolmentKey {...enrolment} />
    </AccountDialog>
  );
}

function SetUpDialog() {
  const [{ open }, provider] = [useDialog(), useProvider()];
  return (
    <AccountDialog
      title="auth.enrol.title"
      intro="profile.authenticator.setUpText"
      fields={[CURRENT_PASSWORD]}
      submitLabel="profile.authenticator.next"
      onSubmit={async (body) =>
        open(<ScanDialog enrolment={await provider.startAuthenticator(body)} />)
      }
    />
  );
}

function RenewDialog() {
  return (
    <AccountDialog
      title="profile.authenticator.renew"
      intro="profile.authenticator.renewText"
      fields={[CURRENT_PASSWORD, TOTP]}
      submitLabel="profile.authenticator.renewSubmit"
      onSubmit={useNewCodes('renewRecoveryCodes')}
    />
  );
}

export function RemoveDialog() {
  const translate = useTranslate();
  const [{ close }, provider] = [useDialog(), useProvider()];
  const reload = useReloadProfile();
  return (
    <AccountDialog
      danger
      title="profile.authenticator.remove"
      intro="profile.authenticator.removeText"
      fields={[CURRENT_PASSWORD, TOTP]}
      submitLabel="profile.authenticator.removeSubmit"
      onSubmit={async (body) => {
        await provider.removeAuthenticator(body);
        toast.success(translate('profile.authenticator.removed'));
        reload();
        close();
      }}
    />
  );
}

const FEW_CODES = 3;

export function AuthenticatorSection({ hasTotp, requireTotp, recoveryCodesLeft }: Profile) {
  const translate = useTranslate();
  const { open } = useDialog();
  const text = (key: string) => translate(`profile.authenticator.${key}`);
  const status = (
    <>
      {hasTotp ? (
        <Chip label={text('on')} color="success" variant="outlined" />
      ) : (
        <Chip label={text('off')} />
      )}
      {requireTotp && <Chip label={text('required')} />}
    </>
  );
  if (!hasTotp) {
    return (
      <Section
        title={text('title')}
        status={status}
        text={text('offText')}
        actions={
          <Button variant="contained" onClick={() => open(<SetUpDialog />)}>
            {text('setUp')}
          </Button>
        }
      />
    );
  }
  const areFew = recoveryCodesLeft <= FEW_CODES;
  return (
    <Section
      title={text('title')}
      status={status}
      text={
        <>
          <Box component="span" sx={{ color: areFew ? 'warning.main' : undefined }}>
            {translate('profile.authenticator.left', { smart_count: recoveryCodesLeft })}{' '}
            {areFew && text('few')}
          </Box>{' '}
          {requireTotp && text('requiredText')}
        </>
      }
      actions={
        <>
          <Button variant="outlined" onClick={() => open(<RenewDialog />)}>
            {text('renew')}
          </Button>
          {!requireTotp && (
            <Button variant="outlined" color="error" onClick={() => open(<RemoveDialog />)}>
              {text('remove')}
            </Button>
          )}
        </>
      }
    />
  );
}
