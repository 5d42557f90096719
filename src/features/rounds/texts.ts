export default {
  rounds: {
    title: 'Round',
    open: 'Open the whole round',
    copyId: 'Copy the round ID',
    table: 'Table %{table}',
    noTable: 'Table unknown',
    withoutTable: 'Entries that do not name the table: %{count}',
    several:
      'This ID was used at %{count} tables or times. They may be different rounds, so they are shown apart.',
    day: 'Only this day (UTC)',
    narrowed:
      'You see only the entries that name one of your tables. A reply may be in one that names none.',
    nothingFound: 'No debit lacks an answer, and nothing was rolled back or repeated.',
    nothingKnown:
      'Nothing stands out, but some entries do not show what they are or whether the wallet replied.',
    findings: {
      'unanswered-debit': 'Debit without an answer',
      rollback: 'Rollback',
      repeated: 'Repeated transaction',
      'possibly-repeated': 'Possibly repeated',
    },
    meanings: {
      'unanswered-debit':
        'No reply of the wallet is logged. Only the operator knows whether the money was taken.',
      rollback: 'The wallet was asked to take a transaction back.',
      repeated:
        'The same call was sent more than once. The replies may show whether it was booked twice.',
      'possibly-repeated':
        'The logs do not show whether the call was sent twice or only logged twice.',
    },
    entries: 'Log entries',
    player: 'Player',
    time: 'Time (UTC)',
    amount: 'Amount',
    answer: 'Wallet',
    answers: {
      logged: 'Replied',
      missing: 'No reply',
      unknown: 'Reply unknown',
    },
    dealer: 'Dealer',
    commands: 'Commands',
    chat: 'Chat',
    limits: 'Limits at the first entry',
    missing: {
      'no-right': 'You do not have the right to see this.',
      'no-table': 'Unknown, because the log entries name no table.',
      'not-recorded': 'Not recorded at that time.',
      retention: 'This is older than the retention, so some or all of it may have been removed.',
    },
    none: 'Nothing from %{minutes} minutes before the round until %{minutes} minutes after it.',
    more: 'Only the first %{count} are shown.',
    gaps: {
      engine: 'Unknown: the game back end did not answer',
      unreported: 'Unknown: the game back end did not report this table',
      unwatched: 'Unknown: Pitboss was not watching',
      unrecorded: 'Unknown: nothing was recorded',
    },
    nobody: 'Nobody',
    now: 'now',
    thisRound: 'this round',
    otherRound: 'another round, %{id}',
    confirmed: 'Confirmed',
    unconfirmed: 'Not confirmed',
    changed: 'Changed during the round:',
    game: 'The game',
    toDealer: '%{name} (staff, to the dealer)',
    staff: '%{name} (staff)',
  },
};
