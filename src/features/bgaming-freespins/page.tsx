import { splitIds } from '../../../core/grants/readGrant';
import { pick } from '../../../core/values';
import { useCapability } from '../../api/capabilities';
import { GrantScreen } from '../grants/GrantScreen';
import { ImportButton } from '../grants/import/ImportButton';
import { DELIVERY, OPERATOR, plain, time, type Provider } from '../grants/provider';

const SOFTSWISS: Provider = {
  kind: 'softswiss',
  filters: [
    { name: 'operatorId', only: 'bundled' },
    { name: 'playerIds', only: 'bundled' },
  ],
  columns: [
    { name: 'issueId', as: 'code' },
    DELIVERY,
    { name: 'token', as: 'secret', only: 'existing' },
    OPERATOR,
    { name: 'userId', as: 'id' },
    ...plain('game', 'freespinsQuantity', 'betLevel', 'currency'),
    time('validUntil'),
    { name: 'canceled', only: 'bundled' },
  ],
  details: plain('firstname', 'lastname', 'city'),
  copy: (row) => ({ games: splitIds(row.games ?? row.game) }),
  undo: {
    action: 'cancel',
    isOffered: () => true,
    body: (row, bundled) => pick(row, bundled ? ['issueId'] : ['issueId', 'token']),
    names: ['issueId', 'operatorId', 'userId', 'freespinsQuantity'],
  },
};

export default function SoftSwissPage() {
  const canImport = useCapability('grants');
  return (
    <GrantScreen provider={SOFTSWISS} actions={canImport && <ImportButton kind="softswiss" />} />
  );
}
