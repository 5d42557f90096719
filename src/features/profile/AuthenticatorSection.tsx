import { Box, Button, Chip } from '@mui/material';
import { useTranslate } from 'react-admin';
import type { Profile } from '../../../core/account';
import { useDialog } from '../../crud/useDialog';
import { RemoveDialog, RenewDialog, SetUpDialog } from './authenticatorDialogs';
import { Section } from './Section';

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
