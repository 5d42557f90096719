export default {
  tables: { zeroSide: 'Zero side', left: 'Left', right: 'Right', vip: 'VIP', standard: 'STANDARD' },
};
