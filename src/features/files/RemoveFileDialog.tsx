import { useTranslate } from 'react-admin';
import type { PublishedFile } from '../../../domain/published/folders';
import { writeHeaders } from '../../api/dataProvider';
import { request } from '../../api/http';
import { useWrite } from '../../crud/useWrite';
import { ReasonDialog } from '../../ui/ReasonDialog';

export function RemoveFileDialog({ file, onClose }: { file: PublishedFile; onClose: () => void }) {
  const translate = useTranslate();
  const { run, busy } = useWrite(onClose);
  const remove = (reason: string) =>
    run(
      (meta) =>
        request(`/files/${file.id}`, {
          method: 'DELETE',
          headers: writeHeaders({ previousData: { ...file }, meta }),
        }),
      reason,
    );
  return (
    <ReasonDialog
      danger
      busy={busy}
      title={translate('files.confirmRemove')}
      confirmLabel={translate('crud.remove')}
      onConfirm={(reason) => void remove(reason)}
      onClose={onClose}
    >
      {file.path}
    </ReasonDialog>
  );
}
