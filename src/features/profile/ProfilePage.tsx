import { Alert, Box, Button } from '@mui/material';
import { useTranslate } from 'react-admin';
import { useProvider } from '../../api/dataProvider';
import { useRead } from '../../api/useRead';
import { LoadingScreen } from '../../app/screens';
import { DialogHost, useDialog } from '../../crud/useDialog';
import { toast } from '../../api/toast';
import { CURRENT_PASSWORD, NEW_PASSWORD } from '../auth/fields';
import { AccountDialog } from './AccountDialog';
import { AuthenticatorSection } from './AuthenticatorSection';
import { Section, useReloadProfile } from './Section';
import { SignInsSection } from './SignInsSection';

function PasswordDialog() {
  const translate = useTranslate();
  const [{ close }, provider] = [useDialog(), useProvider()];
  const reload = useReloadProfile();
  return (
    <AccountDialog
      title="profile.password.change"
      intro="profile.password.text"
      fields={[CURRENT_PASSWORD, ...NEW_PASSWORD]}
      submitLabel="auth.change.submit"
      onSubmit={async (passwords) => {
        await provider.changePassword(passwords);
        toast.success(translate('auth.change.done'));
        reload();
        close();
      }}
    />
  );
}

function PasswordSection() {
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

export default function ProfilePage() {
  const translate = useTranslate();
  const {
    data: profile,
    error,
    isPending,
    refetch,
  } = useRead('getProfile', undefined, { gcTime: 0 });
  const retry = (
    <Button color="inherit" size="small" onClick={() => void refetch()}>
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
        {profile && (
          <>
            <PasswordSection />
            <AuthenticatorSection {...profile} />
            <SignInsSection sessions={profile.sessions} />
          </>
        )}
      </Box>
    </DialogHost>
  );
}
