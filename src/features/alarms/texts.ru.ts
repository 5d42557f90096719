export default {
  alarms: {
    acknowledge: 'Принять',
    ask: 'Вы займётесь этим?',
    note: 'Заметка (необязательно)',
    states: { open: 'Открыта', acknowledged: 'Принята', cleared: 'Снята' },
  },
};
