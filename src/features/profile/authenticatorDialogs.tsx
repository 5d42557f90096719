import { useTranslate } from 'react-admin';
import type { Enrolment } from '../../../core/account';
import { recoveryCodesOf } from '../../api/account';
import { request } from '../../api/http';
import { useDialog } from '../../crud/useDialog';
import { toast } from '../../ui/toast';
import { EnrolmentKey } from '../auth/EnrolmentKey';
import { CURRENT_PASSWORD, FIRST_TOTP, TOTP } from '../auth/fields';
import { AccountDialog } from './AccountDialog';
import { RecoveryDialog } from './RecoveryDialog';
import { useReloadProfile } from './useProfile';

const post = (path: string, body: object) => request(path, { method: 'POST', body });

/** Sends a form to `path`, and shows the recovery codes that come back. */
function useNewCodes(path: string) {
  const { open } = useDialog();
  const reload = useReloadProfile();
  return async (body: object) => {
    open(<RecoveryDialog codes={recoveryCodesOf(await post(path, body))} />);
    reload();
  };
}

function ScanDialog({ enrolment }: { enrolment: Enrolment }) {
  return (
    <AccountDialog
      title="auth.enrol.title"
      fields={[FIRST_TOTP]}
      submitLabel="profile.authenticator.turnOn"
      onSubmit={useNewCodes('/profile/totp/confirm')}
    >
      <EnrolmentKey {...enrolment} />
    </AccountDialog>
  );
}

export function SetUpDialog() {
  const { open } = useDialog();
  return (
    <AccountDialog
      title="auth.enrol.title"
      intro="profile.authenticator.setUpText"
      fields={[CURRENT_PASSWORD]}
      submitLabel="profile.authenticator.next"
      onSubmit={async (body) =>
        open(<ScanDialog enrolment={(await post('/profile/totp/start', body)) as Enrolment} />)
      }
    />
  );
}

export function RenewDialog() {
  return (
    <AccountDialog
      title="profile.authenticator.renew"
      intro="profile.authenticator.renewText"
      fields={[CURRENT_PASSWORD, TOTP]}
      submitLabel="profile.authenticator.renewSubmit"
      onSubmit={useNewCodes('/profile/recovery-codes')}
    />
  );
}

export function RemoveDialog() {
  const translate = useTranslate();
  const { close } = useDialog();
  const reload = useReloadProfile();
  return (
    <AccountDialog
      danger
      title="profile.authenticator.remove"
      intro="profile.authenticator.removeText"
      fields={[CURRENT_PASSWORD, TOTP]}
      submitLabel="profile.authenticator.removeSubmit"
      onSubmit={async (body) => {
        await post('/profile/totp/remove', body);
        toast.success(translate('profile.authenticator.removed'));
        reload();
        close();
      }}
    />
  );
}
