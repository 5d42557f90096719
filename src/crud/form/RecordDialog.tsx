import { useTranslate } from 'react-admin';
import { useCan } from '../../api/authProvider';
import { nameOf, useEntity, type FormProps } from '../entity';
import { useLabels } from '../useLabels';
import { useConflict } from './conflict/useConflict';
import { FormDialog, type FormDialogProps } from './FormDialog';
import { useAlikeWarning } from './useAlikeWarning';
import { useValidator } from './useRecordForm';

type Props = FormProps & Partial<Pick<FormDialogProps, 'form' | 'missing' | 'dataOf'>>;

/** Creates a record, or edits the one given. */
export default function RecordDialog({ record: opened, original, onClose, ...own }: Props) {
  const translate = useTranslate();
  const { resource, slots } = useEntity();
  const validate = useValidator();
  const { useReady = () => true } = slots;
  const ready = useReady();
  const { noun } = useLabels();
  const conflict = useConflict(opened);
  const { record } = conflict;
  const { confirm, question } = useAlikeWarning(record);
  const subtitle = original
    ? translate('listTools.copyOf', { name: nameOf(resource, original) })
    : record && nameOf(resource, record);
  // A link opens a record for those who may only read it, too.
  const writable = useCan('edit', resource.name);
  const title = writable ? 'crud.editTitle' : 'listTools.viewTitle';

  if (!validate) return null;
  return (
    <>
      <FormDialog
        title={translate(record ? title : 'crud.createTitle', { noun })}
        subtitle={subtitle}
        form={resource}
        validate={validate}
        record={record}
        original={original}
        conflict={conflict}
        locked={writable ? record && resource.locked(record) : translate('listTools.readOnly')}
        ready={ready}
        confirm={confirm}
        onSaved={(data) => record && slots.onEdited?.(record, data)}
        onClose={onClose}
        {...own}
      />
      {question}
    </>
  );
}
