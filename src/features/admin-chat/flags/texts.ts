export default {
  flags: {
    kind: 'Kind',
    message: 'Message',
    player: 'Player',
    table: 'Table',
    time: 'Time',
    outcome: 'Outcome',
    note: 'Note',
    kinds: {
      harm: 'Harm',
      abuse: 'Abuse',
      cheating: 'Cheating',
    },
    states: {
      open: 'Open',
      closed: 'Closed',
    },
    outcomes: {
      contacted: 'Spoke with the player',
      referred: 'Passed to the operator',
      noted: 'No action needed',
      mistaken: 'False flag',
    },
    close: 'Close flag',
    closeOf: 'Close flag: %{name}',
    also: "Close the player's other flags too (%{n})",
    onlyRecords: 'Nothing is sent to the player or the operator.',
    matched: 'Phrase: %{phrase}',
    gone: 'The message has been removed',
    none: 'No flags',
    try: 'Try a message',
  },
};
