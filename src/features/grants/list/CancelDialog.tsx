import { useTranslate } from 'react-admin';
import { KINDS } from '../../../../domain/grants/columns';
import type { Values } from '../../../../core/values';
import { useCapability } from '../../../api/capabilities';
import { command } from '../../../api/command';
import type { WriteMeta } from '../../../api/dataProvider';
import { useWrite } from '../../../crud/useWrite';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import type { Provider } from '../provider';
import { failureIn } from '../rows';
import { useReload } from '../useReload';
import { FactList } from './FactList';

interface Props {
  provider: Provider;
  row: Values;
  onClose: () => void;
}

export function CancelDialog({ provider: { kind, undo, columns }, row, onClose }: Props) {
  const translate = useTranslate();
  const bundled = useCapability('grants');
  const reload = useReload();
  const { run, busy } = useWrite(onClose);

  async function cancel(meta: WriteMeta) {
    const call = { method: 'POST', body: undo.body(row, bundled) };
    const failure = failureIn(await command(`${KINDS[kind].path}/${undo.action}`, call, meta));
    if (failure) throw new Error(failure);
  }

  return (
    <ConfirmDialog
      open
      danger
      busy={busy}
      title={translate(`freeSpins.undoQuestion.${kind}`)}
      confirmLabel={translate(`freeSpins.undoConfirm.${kind}`)}
      cancelLabel={translate('freeSpins.keep')}
      onConfirm={() => void run(cancel).then((error) => error && reload())}
      onClose={onClose}
    >
      <FactList facts={columns.filter(({ name }) => undo.names.includes(name))} row={row} />
    </ConfirmDialog>
  );
}
