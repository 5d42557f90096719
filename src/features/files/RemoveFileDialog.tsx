import { useTranslate } from 'react-admin';
import type { PublishedFile } from '../../../core/published/folders';
import { writeHeaders } from '../../api/dataProvider';
import { request } from '../../api/http';
import { useWrite } from '../../crud/useWrite';
import { ConfirmDialog } from '../../ui/ConfirmDialog';

export function RemoveFileDialog({ file, onClose }: { file: PublishedFile; onClose: () => void }) {
  const translate = useTranslate();
  const { run, busy } = useWrite(onClose);
  const remove = () =>
    run((meta) =>
      request(`/files/${file.id}`, {
        method: 'DELETE',
        headers: writeHeaders({ previousData: { ...file }, meta }),
      }),
    );
  return (
    <ConfirmDialog
      open
      danger
      busy={busy}
      title={translate('files.confirmRemove')}
      confirmLabel={translate('crud.remove')}
      onConfirm={() => void remove()}
      onClose={onClose}
    >
      {file.path}
    </ConfirmDialog>
  );
}
