import DataObject from '@mui/icons-material/DataObjectOutlined';
import { lazy } from 'react';
import { useTranslate } from 'react-admin';
import { ADDRESS_FIELDS } from '../../../domain/operators';
import { useCan } from '../../api/authProvider';
import { useProvider } from '../../api/dataProvider';
import { toastError } from '../../api/toast';
import { useEntity, type RecordProps, type Slots } from '../../crud/entity';
import { useDialog } from '../../crud/useDialog';
import { useNamedOptions } from '../../crud/useOptions';
import { IconAction } from '../../ui/IconAction';
import { NameCell } from './OperatorLink';

const JsonDialog = lazy(() => import('../../crud/form/JsonDialog'));

function OperatorJsonButton({ record }: RecordProps) {
  const translate = useTranslate();
  const dialog = useDialog();
  const edits = useCan('edit', 'operators');
  const label = translate(edits ? 'operators.jsonEdit' : 'operators.jsonView');
  const provider = useProvider();

  async function open() {
    const show = dialog.reserve();
    const stored = await provider.getOperatorJson(record.id);
    show(
      <JsonDialog
        title={label}
        label={translate('operators.document')}
        hint={edits ? translate('operators.documentHint') : undefined}
        record={stored}
        method="saveOperatorJson"
        onClose={dialog.close}
      />,
    );
  }
  return (
    <IconAction label={label} icon={DataObject} onClick={() => void open().catch(toastError)} />
  );
}

const usePartnersLoaded = () => useNamedOptions(useEntity().catalog.get('partners')).isLoaded;

export default {
  cells: { name: NameCell },
  // Another casino's players must never be sent to this one's wallet.
  notCopied: ADDRESS_FIELDS,
  rowActions: OperatorJsonButton,
  useReady: usePartnersLoaded,
  inputs: {
    lobbyOrderTables: lazy(() => import('./LobbyInput')),
    'settings.maxCoverageMap': lazy(() => import('./CoverageInput')),
  },
} satisfies Slots;
