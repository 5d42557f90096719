import { useTranslate } from 'react-admin';
import { ReasonDialog } from '../ui/ReasonDialog';
import { useEntity, type RecordProps } from './entity';
import { nameOf } from './nameOf';
import { useLabels } from './useLabels';
import { useRecordCalls } from './useRecordCalls';
import { useWrite } from './useWrite';

export function RemoveDialog({ record, onClose }: RecordProps & { onClose: () => void }) {
  const translate = useTranslate();
  const { resource, slots } = useEntity();
  const { own } = useLabels();
  const { remove } = useRecordCalls();
  const { run, busy } = useWrite(onClose);
  const { confirmRemove } = resource.list;

  return (
    <ReasonDialog
      danger
      busy={busy}
      title={confirmRemove ? own('confirmRemove', confirmRemove) : translate('crud.confirmRemove')}
      confirmLabel={translate('crud.remove')}
      onConfirm={(reason) => void run((meta) => remove(record, meta), reason)}
      onClose={onClose}
    >
      {slots.recordName ? <slots.recordName record={record} /> : nameOf(resource, record)}
    </ReasonDialog>
  );
}
