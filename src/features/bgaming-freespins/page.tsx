import { splitIds } from '../../../domain/grants/readGrant';
import { UNDELIVERED_STATES } from '../../../domain/grants/wire';
import { useCan } from '../../api/authProvider';
import { GrantScreen } from '../grants/GrantScreen';
import { ImportButton } from '../grants/import/ImportButton';
import {
  DELIVERY,
  OPERATOR,
  plain,
  STATE,
  statusFilters,
  time,
  type Provider,
} from '../grants/provider';

const SOFTSWISS: Provider = {
  kind: 'softswiss',
  filters: [
    { name: 'operatorId', only: 'bundled' },
    { name: 'playerIds', only: 'bundled' },
    ...statusFilters(UNDELIVERED_STATES.spins),
  ],
  columns: [
    { name: 'issueId', as: 'code' },
    STATE,
    DELIVERY,
    { name: 'token', as: 'secret', only: 'existing' },
    { ...OPERATOR, under: 'userId' },
    { name: 'userId', as: 'id' },
    ...plain('game', 'freespinsQuantity', 'betLevel'),
    { name: 'currency', under: 'betLevel' },
    time('validUntil'),
  ],
  details: plain('firstname', 'lastname', 'city'),
  copy: (row) => ({ games: splitIds(row.games ?? row.game) }),
  undo: {
    action: 'cancel',
    isOffered: () => true,
    names: ['issueId', 'operatorId', 'userId', 'freespinsQuantity'],
  },
};

export default function SoftSwissPage() {
  const canImport = useCan('hasLedger');
  return (
    <GrantScreen provider={SOFTSWISS} actions={canImport && <ImportButton kind="softswiss" />} />
  );
}
