import Group from '@mui/icons-material/GroupOutlined';
import { useTranslate } from 'react-admin';
import type { Values } from '../../../core/values';
import { useCapability } from '../../api/capabilities';
import { useDialog } from '../../crud/useDialog';
import { IconAction } from '../../ui/IconAction';
import { LedgerDialog } from '../grants/ledger/LedgerDialog';

export function PlayersButton({ row }: { row: Values }) {
  const translate = useTranslate();
  const dialog = useDialog();
  if (!useCapability('grants')) return null;
  const title = translate('tomHorn.playersOf', { name: row.name });
  return (
    <IconAction
      label={translate('tomHorn.players')}
      icon={Group}
      onClick={() =>
        dialog.open(
          <LedgerDialog title={title} kind="tomhorn" campaignId={row.id} onClose={dialog.close} />,
        )
      }
    />
  );
}
