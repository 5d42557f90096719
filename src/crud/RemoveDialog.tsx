import { useTranslate } from 'react-admin';
import { useOperation } from '../api/useOperation';
import { nameOf, useEntity, useLabels, type RecordProps } from './entity';
import { TimedDialog } from './later/TimedDialog';

export function RemoveDialog({ record, onClose }: RecordProps & { onClose: () => void }) {
  const translate = useTranslate();
  const { resource, slots } = useEntity();
  const { own } = useLabels();
  const { run, busy } = useOperation('removeRecord', { onDone: onClose });
  const { confirmRemove } = resource.list;

  return (
    <TimedDialog
      right={[resource.page, 'remove']}
      danger
      busy={busy}
      title={confirmRemove ? own('confirmRemove', confirmRemove) : translate('crud.confirmRemove')}
      confirmLabel={translate('crud.remove')}
      onConfirm={(call) => void run({ resource: resource.name, record }, call)}
      onClose={onClose}
    >
      {slots.recordName ? <slots.recordName record={record} /> : nameOf(resource, record)}
    </TimedDialog>
  );
}
