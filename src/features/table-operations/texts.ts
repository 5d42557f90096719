export default {
  tableOperations: {
    select: 'Select %{name}',
    selectPage: 'Select all tables on this page',
    open: {
      selected: 'Open selected',
      title: 'Open %{smart_count} table |||| Open %{smart_count} tables',
      done: 'Opened',
    },
    close: {
      selected: 'Close selected',
      title: 'Close %{smart_count} table |||| Close %{smart_count} tables',
      done: 'Closed',
    },
    unready:
      '%{smart_count} table is not ready for players. |||| %{smart_count} tables are not ready for players.',
    requested: '%{done} of %{total} done, or handed over as requests',
    summary: '%{done} of %{total} confirmed',
    failed: 'Not confirmed',
    notSent: 'Not sent',
    sending: 'Sending',
    stop: 'Stop',
    retry: 'Try the rest again',
    finish: 'Done',
    tiles: {
      list: 'List',
      tiles: 'Tiles',
      croupier: 'Dealer',
      round: 'Round',
      waiting: 'Players waiting for an answer: %{count}',
      wall: 'Full screen',
      leave: 'Leave full screen',
    },
    cancelRound: {
      button: 'Cancel round',
      title: 'Cancel the running round?',
      text: 'The round on table %{name} (ID: %{tableId}) will be canceled. This cannot be undone.',
      named:
        'Round %{roundId} on table %{name} (ID: %{tableId}) will be canceled. This cannot be undone.',
      none: 'No round is running on table %{name} (ID: %{tableId}). If one has just begun, close this and try again.',
      keep: 'Keep playing',
      doneTitle: 'Round canceled',
      done: 'Round on table %{name} (ID: %{tableId}) successfully canceled!',
      failedTitle: 'Error',
      failed: 'Error canceling round: %{cause}',
    },
  },
};
