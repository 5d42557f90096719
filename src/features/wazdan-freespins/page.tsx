import { useTranslate } from 'react-admin';
import { utcOf } from '../../../core/loose';
import { STATES, UNDELIVERED_STATES } from '../../../domain/grants/wire';
import { serverNow } from '../../api/serverClock';
import { GrantScreen } from '../grants/GrantScreen';
import { ImportButton } from '../grants/import/ImportButton';
import { TemplateLink } from '../grants/import/TemplateLink';
import {
  DELIVERY,
  OPERATOR,
  plain,
  statusFilters,
  time,
  under,
  type Provider,
} from '../grants/provider';

const WAZDAN: Provider = {
  kind: 'wazdan',
  filters: [
    { name: 'operatorId' },
    { name: 'playerIds' },
    ...statusFilters(UNDELIVERED_STATES.spins, STATES.wazdan),
  ],
  checkNeeds: ['operatorId', 'playerIds'],
  columns: [
    ...plain('id', 'state'),
    DELIVERY,
    time('startDate'),
    under('startDate', time('endDate')),
    ...plain('type', 'currency', 'count'),
    // Only Wazdan itself knows it.
    { name: 'ratio', only: 'existing' },
    { name: 'stake' },
    { name: 'value', under: 'stake' },
    { name: 'tableId', under: 'type' },
    { name: 'playerId', as: 'id' },
    { ...OPERATOR, only: 'bundled', under: 'playerId' },
  ],
  details: [
    { ...OPERATOR, only: 'existing' },
    ...plain('txId', 'campaignId', 'gameId', 'skinId', 'meta'),
    { ...time('addDate'), only: 'existing' },
  ],
  undo: {
    action: 'delete',
    isOffered: ({ state, startDate }) =>
      state === 'active' && Date.parse(utcOf(startDate)) > serverNow(),
    names: ['id', 'startDate', 'tableId', 'playerId'],
  },
};

export default function WazdanPage() {
  const translate = useTranslate();
  return (
    <GrantScreen
      provider={WAZDAN}
      actions={
        <>
          <TemplateLink kind="wazdan" />
          <ImportButton kind="wazdan" label={translate('freeSpins.importCsv')} />
        </>
      }
    />
  );
}
