import { useTranslate } from 'react-admin';
import { useOperation } from '../api/useOperation';
import { ReasonDialog } from '../ui/Reason';
import { nameOf, useEntity, useLabels, type RecordProps } from './entity';

export function RemoveDialog({ record, onClose }: RecordProps & { onClose: () => void }) {
  const translate = useTranslate();
  const { resource, slots } = useEntity();
  const { own } = useLabels();
  const { run, busy } = useOperation('removeRecord', { onSuccess: onClose });
  const { confirmRemove } = resource.list;

  return (
    <ReasonDialog
      danger
      busy={busy}
      title={confirmRemove ? own('confirmRemove', confirmRemove) : translate('crud.confirmRemove')}
      confirmLabel={translate('crud.remove')}
      onConfirm={(reason) => void run({ resource: resource.name, record }, { reason })}
      onClose={onClose}
    >
      {slots.recordName ? <slots.recordName record={record} /> : nameOf(resource, record)}
    </ReasonDialog>
  );
}
