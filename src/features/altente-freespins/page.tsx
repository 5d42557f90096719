import { asText } from '../../../core/values';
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

/** Leaves room in a reference for the operator and the random part. */
const PLAYER_PART = 100;

const ALTENTE: Provider = {
  kind: 'altente',
  filters: [
    { name: 'operatorId' },
    { name: 'playerId' },
    ...statusFilters(UNDELIVERED_STATES.spins),
  ],
  columns: [
    { name: 'referenceId', as: 'code' },
    STATE,
    DELIVERY,
    { ...OPERATOR, under: 'playerId' },
    { name: 'playerId', as: 'id' },
    ...plain('gameId', 'rounds', 'roundsLeft', 'betAmount'),
    { name: 'currencyCode', under: 'betAmount' },
    time('expireBy'),
    { name: 'isCanceled', value: (row) => Boolean(row.isCanceled), only: 'existing' },
  ],
  details: [],
  stamp: ({ operatorId, playerId }, nonce) => ({
    reference: [asText(operatorId), asText(playerId).slice(0, PLAYER_PART), nonce].join('-'),
  }),
  undo: {
    action: 'cancel',
    isOffered: (row) => !row.isCanceled,
    names: ['referenceId', 'operatorId', 'playerId', 'roundsLeft'],
  },
};

export default function AltentePage() {
  const canImport = useCan('hasLedger');
  return <GrantScreen provider={ALTENTE} actions={canImport && <ImportButton kind="altente" />} />;
}
