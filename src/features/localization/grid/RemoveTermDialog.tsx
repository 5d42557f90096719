import { useTranslate } from 'react-admin';
import type { Term } from '../../../../domain/localization/wire';
import { useRecordCalls } from '../../../crud/useRecordCalls';
import { useWrite } from '../../../crud/useWrite';
import { ReasonDialog } from '../../../ui/ReasonDialog';
import { useTexts } from '../useTexts';

export function RemoveTermDialog({ term, onClose }: { term: Term; onClose: () => void }) {
  const [text, translate] = [useTexts(), useTranslate()];
  const { remove } = useRecordCalls();
  const { run, busy } = useWrite(onClose);
  return (
    <ReasonDialog
      danger
      busy={busy}
      title={translate('crud.confirmRemove')}
      confirmLabel={translate('crud.remove')}
      onConfirm={(reason) => void run((meta) => remove(term, meta), reason)}
      onClose={onClose}
    >
      {text('grid.removeTerm', { key: term.key })}
    </ReasonDialog>
  );
}
