import { useDataProvider, useTranslate } from 'react-admin';
import { ConfirmDialog } from '../ui/ConfirmDialog';
import { useEntity, type RecordProps } from './entity';
import { nameOf } from './nameOf';
import { useLabels } from './useLabels';
import { useWrite } from './useWrite';

export function RemoveDialog({ record, onClose }: RecordProps & { onClose: () => void }) {
  const translate = useTranslate();
  const { resource } = useEntity();
  const { own } = useLabels();
  const dataProvider = useDataProvider();
  const { run, busy } = useWrite(onClose);
  const { confirmRemove } = resource.list;
  // Not useDelete: it empties the cached page, and an empty page sends the list back to page 1.
  const remove = () =>
    run((meta) =>
      dataProvider.delete(resource.name, { id: record.id, previousData: record, meta }),
    );

  return (
    <ConfirmDialog
      open
      danger
      busy={busy}
      title={confirmRemove ? own('confirmRemove', confirmRemove) : translate('crud.confirmRemove')}
      confirmLabel={translate('crud.remove')}
      onConfirm={() => void remove()}
      onClose={onClose}
    >
      {nameOf(resource, record)}
    </ConfirmDialog>
  );
}
