import DataObject from '@mui/icons-material/DataObjectOutlined';
import { lazy } from 'react';
import { useTranslate } from 'react-admin';
import { TextInput } from '../../../core/fields/text/view';
import { objectIn } from '../../../core/json';
import { asText } from '../../../core/values';
import { useCan } from '../../api/authProvider';
import type { RecordProps, Slots } from '../../crud/entity';
import type { InputProps } from '../../crud/inputs/InputProps';
import { useDialog } from '../../crud/useDialog';
import { IconAction } from '../../ui/IconAction';
import { Picture } from '../../ui/Picture';
import { NameCell } from '../operators/OperatorLink';

const JsonDialog = lazy(() => import('../../crud/form/JsonDialog'));

function SettingsJsonButton({ record }: RecordProps) {
  const translate = useTranslate();
  const { open, close } = useDialog();
  const edits = useCan('edit', 'engine-operators');
  const title = translate(edits ? 'operators.jsonEdit' : 'operators.jsonView');
  const label = translate('operators.settings');
  const edit = () =>
    open(<JsonDialog {...{ title, label, record }} field="settings" onClose={close} />);
  return <IconAction label={title} icon={DataObject} onClick={edit} />;
}

function Logo({ record }: RecordProps) {
  const path = asText(objectIn(record.settings)?.logo);
  return path && <Picture path={path} />;
}

const Shown = (props: InputProps) => <TextInput {...props} disabled />;

export default {
  cells: { logo: Logo, name: NameCell },
  rowActions: SettingsJsonButton,
  notInBulk: ['urls'],
  inputs: {
    'urls.credit': Shown,
    'urls.debit': Shown,
    'urls.getBalance': Shown,
    'urls.rollback': Shown,
    'settings.lobbyRows.orderTables': lazy(() => import('../operators/LobbyInput')),
    'settings.maxCoverageMap': lazy(() => import('../operators/CoverageInput')),
  },
} satisfies Slots;
