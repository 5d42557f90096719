import { defineFaults } from '../../../core/faults/fault';

/** What is refused, noted or found in an operator's life. */
export const operatorFault = defineFaults({
  'operator.needsReason': 'Say why the operator is suspended, in the X-Reason header',
  'operator.suspended': '%{operator} is suspended, and takes no new grant',
  'operator.grantWaits': 'It waits until %{operator} is resumed',
  'operator.noOverlap': 'The operator has no previous secret',
  'operator.secretEnded':
    'This would bring back a secret that has ended. Rotate the secret again instead',
  'operator.cutsOverlap':
    'The previous secret, from the last rotation, stops working at once. Make sure that the operator no longer uses it',
  'operator.sameName': 'Another operator is already named %{name}',
  'operator.sameWallet':
    "The %{field} is that of %{operator}. The new operator's money would go to that wallet",
  'operator.passingLimits':
    'A request is still to change or to revert %{count} of the limits to copy. The copies keep their present amounts',
  'operator.tooLargeToUndo':
    'With this many limits it cannot be undone in one step. Remove its limits, and then the operator',
  'ready.suspended': 'It is suspended',
  'ready.wallet': 'All four wallet addresses are set',
  'ready.walletLacks': 'These addresses are not set: %{field}',
  'ready.badAddress': 'The %{field} %{cause}',
  'ready.secret': 'It has a secret',
  'ready.noSecret': 'It has no secret',
  'ready.copy': 'The back operator has its name, secret and addresses',
  'ready.noCopy': 'It has no back operator. Sync all adds it',
  'ready.staleCopy':
    'The back operator has another name, secret or address. Sync all corrects that',
  'ready.limits': 'Every lobby table has a Default limit',
  'ready.noTables': 'Its lobby has no tables',
  'ready.limitsLack': 'Lobby tables without a Default limit (%{count}): %{names}',
  'ready.rates': 'No currency of its limits has a stale or missing rate',
  'ready.ratesLack': 'These rates are missing, or over %{days} days old: %{names}',
  'ready.providers': 'Every provider that is set up has its keys',
  'ready.noProviders': 'No provider is set up, so no key is needed',
  'ready.noKey': 'The %{provider} settings have no key',
  'wallet.notSet': 'It is not set',
  'wallet.reached': '%{who} can be reached',
  'wallet.notFound':
    '%{who} can be reached, and answered 404. Check the path, although some wallets know it only for a POST',
});
