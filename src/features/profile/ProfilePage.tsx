import { Alert, Box, Button } from '@mui/material';
import { useTranslate } from 'react-admin';
import { LoadingScreen } from '../../app/LoadingScreen';
import { DialogHost } from '../../crud/useDialog';
import { AuthenticatorSection } from './AuthenticatorSection';
import { PasswordSection } from './PasswordSection';
import { SignInsSection } from './SignInsSection';
import { useProfile } from './useProfile';

export default function ProfilePage() {
  const translate = useTranslate();
  const { data: profile, error, isPending, refetch } = useProfile();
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
