import { Button } from '@mui/material';
import { useTranslate } from 'react-admin';
import { changePassword } from '../../api/changePassword';
import { useDialog } from '../../crud/useDialog';
import { toast } from '../../ui/toast';
import { CURRENT_PASSWORD, NEW_PASSWORD } from '../auth/fields';
import { AccountDialog } from './AccountDialog';
import { Section } from './Section';
import { useReloadProfile } from './useProfile';

function PasswordDialog() {
  const translate = useTranslate();
  const { close } = useDialog();
  const reload = useReloadProfile();
  return (
    <AccountDialog
      title="profile.password.change"
      intro="profile.password.text"
      fields={[CURRENT_PASSWORD, ...NEW_PASSWORD]}
      submitLabel="auth.change.submit"
      onSubmit={async (passwords) => {
        await changePassword(passwords);
        toast.success(translate('auth.change.done'));
        reload();
        close();
      }}
    />
  );
}

export function PasswordSection() {
  const translate = useTranslate();
  const { open } = useDialog();
  return (
    <Section
      title={translate('profile.password.title')}
      text={translate('profile.password.text')}
      actions={
        <Button variant="outlined" onClick={() => open(<PasswordDialog />)}>
          {translate('profile.password.change')}
        </Button>
      }
    />
  );
}
