import { Typography } from '@mui/material';
import { useTranslate } from 'react-admin';
import { asText } from '../../../core/values';
import type { AccountAction } from '../../api/calls/accounts';
import { useCurrentUser } from '../../api/currentUser';
import { useOperation } from '../../api/useOperation';
import type { RecordProps } from '../../crud/entity';
import { useDialog } from '../../crud/useDialog';
import { ConfirmDialog } from '../../ui/ConfirmDialog';

export default function AccountActionDialog({
  record,
  action,
}: RecordProps & { action: AccountAction }) {
  const translate = useTranslate();
  const username = asText(record.username);
  const isOwn = useCurrentUser().username === username;
  const text = (key: string) => translate(`users.${action}.${key}`, { username });
  const { close } = useDialog();
  const { run, busy } = useOperation('actOnAccount', { success: text('done'), onSuccess: close });
  return (
    <ConfirmDialog
      open
      danger
      busy={busy}
      title={text('question')}
      confirmLabel={text('label')}
      onConfirm={() => void run({ id: record.id, action })}
      onClose={close}
    >
      {text('text')}
      {isOwn && (
        <Typography color="textPrimary" sx={{ mt: 1 }}>
          {translate('users.ownAccount')}
        </Typography>
      )}
    </ConfirmDialog>
  );
}
