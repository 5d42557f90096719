export default {
  evidence: {
    button: 'Evidence',
    title: 'Evidence pack',
    about:
      'A zip with a printable summary in English, the raw entries and their hashes. It holds no secrets, and only what you may export.',
    players: 'Players in the pack',
    who: {
      all: 'All players',
      player: 'Only %{player} of %{operator}',
      operator: 'The players of %{operator}',
    },
    othersLeftOut: "Other players' IDs, names, entries and chat are left out.",
    shared: 'This pack has the players of several operators. Do not send it to one of them.',
    startDate: 'First day (UTC)',
    endDate: 'Last day (UTC)',
    mostDays: 'At most %{days} days',
    internal: 'Add what is for staff only: reasons, flags and notes',
    keepInside: 'Do not send this pack to an operator or a player.',
    save: 'Save pack',
    making: 'Making the pack…',
    saved: 'Saved as %{name}',
    hash: 'Its SHA-256, which is also in the Audit Log:',
    copyHash: 'Copy the hash',
    inAudit: 'Open in Audit Log',
  },
};
