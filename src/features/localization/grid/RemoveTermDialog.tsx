import { useTranslate } from 'react-admin';
import type { Term } from '../../../../core/localization/wire';
import { useRecordCalls } from '../../../crud/useRecordCalls';
import { useWrite } from '../../../crud/useWrite';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { useTexts } from '../useTexts';

export function RemoveTermDialog({ term, onClose }: { term: Term; onClose: () => void }) {
  const [text, translate] = [useTexts(), useTranslate()];
  const { remove } = useRecordCalls();
  const { run, busy } = useWrite(onClose);
  return (
    <ConfirmDialog
      open
      danger
      busy={busy}
      title={translate('crud.confirmRemove')}
      confirmLabel={translate('crud.remove')}
      onConfirm={() => void run((meta) => remove(term, meta))}
      onClose={onClose}
    >
      {text('grid.removeTerm', { key: term.key })}
    </ConfirmDialog>
  );
}
