export default {
  alarms: {
    acknowledge: 'Acknowledge',
    ask: 'Are you seeing to this?',
    note: 'Note (optional)',
    states: { open: 'Open', acknowledged: 'Acknowledged', cleared: 'Cleared' },
  },
};
