export default {
  limitsAdjust: {
    title: 'Adjust limits',
    way: 'How',
    ways: { raise: 'Raise by', lower: 'Lower by', set: 'Set to', cap: 'Cap at' },
    percent: 'Percent',
    euros: 'Euros',
    eurosHint: 'Each currency gets this worth at today’s rate.',
    all: { max: 'Every bet’s max', min: 'Every bet’s min', chips: 'Every chip' },
    roundHint: 'To two leading digits, so that 54,722.55 becomes 55,000, or under a cap 54,000.',
  },
};
