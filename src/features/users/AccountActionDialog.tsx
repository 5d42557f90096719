import { Typography } from '@mui/material';
import { useTranslate } from 'react-admin';
import { asText } from '../../../core/values';
import { useCurrentUser } from '../../api/currentUser';
import { request } from '../../api/http';
import type { RecordProps } from '../../crud/entity';
import { useDialog } from '../../crud/useDialog';
import { useWrite } from '../../crud/useWrite';
import { ConfirmDialog } from '../../ui/ConfirmDialog';

/** As in the call's path. */
export type AccountAction = 'end-sign-ins' | 'reset-authenticator';

export default function AccountActionDialog({
  record,
  action,
}: RecordProps & { action: AccountAction }) {
  const translate = useTranslate();
  const username = asText(record.username);
  const isOwn = useCurrentUser().username === username;
  const text = (key: string) => translate(`users.${action}.${key}`, { username });
  const { close } = useDialog();
  const { run, busy } = useWrite(close, { success: text('done') });
  return (
    <ConfirmDialog
      open
      danger
      busy={busy}
      title={text('question')}
      confirmLabel={text('label')}
      onConfirm={() => void run(() => request(`/users/${record.id}/${action}`, { method: 'POST' }))}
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
