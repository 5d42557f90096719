export default {
  alarms: {
    title: 'Alarms',
    count: 'Open alarms: %{count}',
    unread: 'The alarms cannot be read',
    none: 'There are no such alarms',
    state: 'State',
    since: 'From %{time}, for %{span}',
    by: 'Acknowledged by %{user} at %{time}',
    go: 'Go to it',
    nobody: 'Nobody is told of alarms outside the console.',
    defaults: 'Without a row here, trouble must last this long:',
    acknowledge: 'Acknowledge',
    ask: 'Are you seeing to this?',
    note: 'Note (optional)',
    states: {
      active: 'Active',
      all: 'All',
      open: 'Open',
      acknowledged: 'Acknowledged',
      cleared: 'Cleared',
    },
  },
};
