export default {
  alarms: {
    acknowledge: 'Atender',
    ask: '¿Se encarga de esto?',
    note: 'Nota (opcional)',
    states: { open: 'Abierta', acknowledged: 'Atendida', cleared: 'Resuelta' },
  },
};
