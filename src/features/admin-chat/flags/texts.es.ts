export default {
  flags: {
    kind: 'Tipo',
    message: 'Mensaje',
    player: 'Jugador',
    table: 'Mesa',
    time: 'Hora',
    outcome: 'Resultado',
    note: 'Nota',
    kinds: {
      harm: 'Riesgo',
      abuse: 'Insultos',
      cheating: 'Trampas',
    },
    states: {
      open: 'Abiertos',
      closed: 'Cerrados',
    },
    outcomes: {
      contacted: 'Se habló con el jugador',
      referred: 'Se pasó al operador',
      noted: 'No hace falta actuar',
      mistaken: 'Aviso falso',
    },
    close: 'Cerrar aviso',
    closeOf: 'Cerrar aviso: %{name}',
    also: 'Cerrar también los demás avisos del jugador (%{n})',
    onlyRecords: 'No se envía nada al jugador ni al operador.',
    matched: 'Frase: %{phrase}',
    gone: 'El mensaje se ha eliminado',
    none: 'Ningún aviso',
    try: 'Probar un mensaje',
  },
};
