export default {
  alarms: {
    title: 'Alarmas',
    count: 'Alarmas abiertas: %{count}',
    unread: 'No se pueden leer las alarmas',
    none: 'No hay alarmas de ese tipo',
    state: 'Estado',
    since: 'Desde %{time}, durante %{span}',
    by: 'Atendida por %{user}, %{time}',
    go: 'Ir allí',
    nobody: 'Nadie recibe aviso de las alarmas fuera de la consola.',
    defaults: 'Sin una fila aquí, el problema debe durar:',
    acknowledge: 'Atender',
    ask: '¿Se encarga de esto?',
    note: 'Nota (opcional)',
    states: {
      active: 'Activas',
      all: 'Todas',
      open: 'Abierta',
      acknowledged: 'Atendida',
      cleared: 'Resuelta',
    },
  },
};
