import Logout from '@mui/icons-material/LogoutOutlined';
import PhonelinkErase from '@mui/icons-material/PhonelinkEraseOutlined';
import { Box, Chip } from '@mui/material';
import { lazy } from 'react';
import { useTranslate } from 'react-admin';
import { useCapability } from '../../api/capabilities';
import type { RecordProps, Slots } from '../../crud/entity';
import { useDialog } from '../../crud/useDialog';
import { IconAction } from '../../ui/IconAction';
import type { AccountAction } from './AccountActionDialog';

const AccountActionDialog = lazy(() => import('./AccountActionDialog'));

function Status({ record }: RecordProps) {
  const translate = useTranslate();
  const authenticator = ['hasTotp', 'requireTotp'].find((flag) => record[flag]);
  return (
    <Box sx={{ display: 'flex', gap: 0.75 }}>
      <Chip
        label={translate(record.disabled ? 'users.status.disabled' : 'users.status.active')}
        color={record.disabled ? 'error' : 'success'}
        variant="outlined"
      />
      {authenticator && <Chip label={translate(`users.status.${authenticator}`)} />}
    </Box>
  );
}

function AccountActions({ record }: RecordProps) {
  const translate = useTranslate();
  const { open } = useDialog();
  const asking = (action: AccountAction) => ({
    label: translate(`users.${action}.label`),
    onClick: () => open(<AccountActionDialog record={record} action={action} />),
  });
  if (!useCapability('accounts')) return null;
  return (
    <>
      <IconAction icon={Logout} {...asking('end-sign-ins')} />
      <IconAction
        icon={PhonelinkErase}
        disabled={!record.hasTotp}
        {...asking('reset-authenticator')}
      />
    </>
  );
}

export default {
  cells: { status: Status },
  rowActions: AccountActions,
  inputs: { allowedPages: lazy(() => import('./AccessInput')) },
} satisfies Slots;
