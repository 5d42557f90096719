import { useTranslate } from 'react-admin';
import { STATES } from '../../../core/grants/wire';
import { pick } from '../../../core/values';
import { serverNow } from '../../api/serverClock';
import { GrantScreen } from '../grants/GrantScreen';
import { ImportButton } from '../grants/import/ImportButton';
import { TemplateLink } from '../grants/import/TemplateLink';
import { DELIVERY, OPERATOR, plain, time, type Provider } from '../grants/provider';
import { utcOf } from '../grants/rows';

const WAZDAN: Provider = {
  kind: 'wazdan',
  filters: [
    { name: 'operatorId' },
    { name: 'playerIds' },
    { name: 'status', choices: STATES.wazdan },
  ],
  checkNeeds: ['operatorId', 'playerIds'],
  columns: [
    ...plain('id', 'state'),
    DELIVERY,
    time('startDate'),
    time('endDate'),
    ...plain('type', 'currency', 'count', 'ratio', 'stake', 'value', 'tableId'),
    { name: 'playerId', as: 'id' },
    { ...OPERATOR, only: 'bundled' },
  ],
  details: [
    { ...OPERATOR, only: 'existing' },
    ...plain('txId', 'campaignId', 'gameId', 'skinId', 'meta'),
    { ...time('addDate'), only: 'existing' },
  ],
  undo: {
    action: 'delete',
    // Spins that still wait in the queue have not started, whatever their date.
    isOffered: ({ state, startDate, delivery }) =>
      state === 'active' && (Date.parse(utcOf(startDate)) > serverNow() || delivery === 'pending'),
    body: (row) => pick(row, ['operatorId', 'playerId', 'txId']),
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
