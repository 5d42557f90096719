import Logout from '@mui/icons-material/LogoutOutlined';
import { Chip, Skeleton } from '@mui/material';
import { useTranslate } from 'react-admin';
import { useOperation } from '../../api/useOperation';
import type { RecordProps } from '../../crud/entity';
import { Blank } from '../../crud/list/Value';
import { useDialog } from '../../crud/useDialog';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { IconAction } from '../../ui/IconAction';
import { NAMES_KEY, useConfirmPolled } from '../live/polls';
import { namesOf, useCroupier } from './LiveTables';

export function CroupierName({ record }: RecordProps) {
  const translate = useTranslate();
  const { name, loading, failure } = useCroupier(record);
  if (loading) return <Skeleton width={64} />;
  if (failure) return <Chip label={translate('tables.state.unknown')} title={failure} />;
  return name || <Blank />;
}

function LogoutDialog({ record, onClose }: RecordProps & { onClose: () => void }) {
  const translate = useTranslate();
  const { askAgain } = useConfirmPolled(NAMES_KEY);
  const { run, busy } = useOperation('logOutCroupier', {
    onSuccess() {
      onClose();
      void askAgain();
    },
  });
  return (
    <ConfirmDialog
      open
      danger
      busy={busy}
      title={translate('tables.confirmLogout')}
      confirmLabel={translate('tables.logout')}
      onConfirm={() => void run(record.tableId)}
      onClose={onClose}
    >
      {translate('tables.named', namesOf(record))}
    </ConfirmDialog>
  );
}

export function LogoutCroupier({ record }: RecordProps) {
  const translate = useTranslate();
  const { open, close } = useDialog();
  return (
    <IconAction
      label={translate('tables.logout')}
      icon={Logout}
      onClick={() => open(<LogoutDialog record={record} onClose={close} />)}
    />
  );
}
