import Group from '@mui/icons-material/GroupOutlined';
import PersonAdd from '@mui/icons-material/PersonAddOutlined';
import { Button } from '@mui/material';
import { lazy } from 'react';
import { useTranslate } from 'react-admin';
import { asList, type Values } from '../../../core/values';
import { splitIds } from '../../../domain/grants/readGrant';
import { STATES, UNDELIVERED_STATES } from '../../../domain/grants/wire';
import { useCan } from '../../api/authProvider';
import { useDialog } from '../../crud/useDialog';
import { IconAction } from '../../ui/IconAction';
import { GrantScreen } from '../grants/GrantScreen';
import { ImportButton } from '../grants/import/ImportButton';
import { DeliveryStatus, LedgerDialog } from '../grants/ledger/DeliveryStatus';
import { isOpen } from '../grants/list/useGrantList';
import { gameOption } from '../grants/options';
import {
  DELIVERY,
  OPERATOR,
  plain,
  statusFilters,
  time,
  under,
  type Provider,
} from '../grants/provider';

function PlayersButton({ row }: { row: Values }) {
  const translate = useTranslate();
  const dialog = useDialog();
  if (!useCan('hasLedger')) return null;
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

const AssignDialog = lazy(() => import('./AssignDialog'));

const gamesOf = ({ games }: Values) =>
  asList(games)
    .flatMap(gameOption)
    .map(({ value }) => value);

const TOM_HORN: Provider = {
  kind: 'campaign',
  filters: [
    ...statusFilters(UNDELIVERED_STATES.campaign, STATES.campaign),
    { name: 'operatorId', only: 'bundled' },
    { name: 'secret', only: 'existing' },
    { name: 'playerIds' },
  ],
  columns: [
    { name: 'id' },
    DELIVERY,
    { name: 'code', as: 'code', under: 'name' },
    { name: 'name', as: 'name' },
    { name: 'games', value: gamesOf },
    ...plain('coinSize', 'playersCount'),
    time('startDate'),
    under('startDate', time('endDate')),
    { name: 'currencies', under: 'coinSize' },
    { name: 'state' },
    { name: 'type', under: 'games' },
    { name: 'count', value: ({ type, count }) => (type === 'regular' ? count : undefined) },
    { name: 'value', only: 'bundled', under: 'count' },
  ],
  details: [{ ...OPERATOR, only: 'bundled' }],
  copy: (row) => ({
    campaignName: row.name,
    module: gamesOf(row)[0],
    gamesPerPlayer: row.gamesPerPlayer ?? row.count,
    currency: splitIds(row.currencies)[0],
  }),
  undo: {
    action: 'cancel',
    isOffered: isOpen,
    names: ['code', 'name', 'playersCount'],
  },
  RowAction: PlayersButton,
};

function AssignButton() {
  const translate = useTranslate();
  const dialog = useDialog();
  return (
    <Button
      variant="outlined"
      startIcon={<PersonAdd />}
      onClick={() => dialog.open(<AssignDialog onClose={dialog.close} />)}
    >
      {translate('tomHorn.assign')}
    </Button>
  );
}

export default function TomHornPage() {
  return (
    <GrantScreen
      provider={TOM_HORN}
      actions={
        <>
          <ImportButton kind="tomhorn" />
          <AssignButton />
        </>
      }
    >
      <DeliveryStatus kind="tomhorn" />
    </GrantScreen>
  );
}
