export default {
  alarms: {
    acknowledge: '対応する',
    ask: 'このアラームに対応しますか？',
    note: 'メモ（任意）',
    states: { open: '未対応', acknowledged: '対応中', cleared: '解消' },
  },
};
