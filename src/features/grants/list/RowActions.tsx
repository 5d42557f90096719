import Cancel from '@mui/icons-material/CancelOutlined';
import Copy from '@mui/icons-material/ContentCopyOutlined';
import Delete from '@mui/icons-material/DeleteOutlined';
import Visibility from '@mui/icons-material/VisibilityOutlined';
import { lazy } from 'react';
import { useTranslate } from 'react-admin';
import type { Values } from '../../../../core/values';
import { KINDS } from '../../../../domain/grants/columns';
import { useCapability } from '../../../api/capabilities';
import { command } from '../../../api/command';
import type { WriteMeta } from '../../../api/dataProvider';
import { useDialog } from '../../../crud/useDialog';
import { useWrite } from '../../../crud/useWrite';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { IconAction } from '../../../ui/IconAction';
import { Modal } from '../../../ui/Modal';
import { forBackEnd, time, type Provider } from '../provider';
import { failureIn } from '../rows';
import { FactList } from './facts';
import { useReload } from './useGrantList';

const AddDialog = lazy(() => import('../form/AddDialog'));

/** Opens the add form: empty, or as a copy of a row. */
export function useAddDialog(provider: Provider) {
  const dialog = useDialog();
  return (row?: Values) =>
    dialog.open(<AddDialog provider={provider} original={row} onClose={dialog.close} />);
}

interface CancelDialogProps {
  provider: Provider;
  row: Values;
  onClose: () => void;
}

function CancelDialog({ provider: { kind, undo, columns }, row, onClose }: CancelDialogProps) {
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

const ORIGIN = [time('createdAt'), { name: 'createdBy' }];

export function RowActions({ provider, row }: { provider: Provider; row: Values }) {
  const translate = useTranslate();
  const bundled = useCapability('grants');
  const dialog = useDialog();
  const add = useAddDialog(provider);
  const { columns, details, undo, RowAction } = provider;

  const show = () =>
    dialog.open(
      <Modal title={translate('freeSpins.details')} width={520} onClose={dialog.close}>
        <FactList
          facts={forBackEnd([...columns, ...details, ...(bundled ? ORIGIN : [])], bundled)}
          row={row}
        />
      </Modal>,
    );

  return (
    <>
      <IconAction label={translate('crud.copy')} icon={Copy} onClick={() => add(row)} />
      <IconAction label={translate('freeSpins.show')} icon={Visibility} onClick={show} />
      {RowAction && <RowAction row={row} />}
      {(bundled ? row.canCancel === true : undo.isOffered(row)) && (
        <IconAction
          label={translate(`freeSpins.undo.${undo.action}`)}
          icon={undo.action === 'delete' ? Delete : Cancel}
          onClick={() =>
            dialog.open(<CancelDialog provider={provider} row={row} onClose={dialog.close} />)
          }
        />
      )}
    </>
  );
}
