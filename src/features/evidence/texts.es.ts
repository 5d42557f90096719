export default {
  evidence: {
    button: 'Pruebas',
    title: 'Paquete de pruebas',
    about:
      'Un zip con un resumen imprimible en inglés, las entradas originales y sus hashes. No contiene secretos, y solo lo que usted puede exportar.',
    players: 'Jugadores del paquete',
    who: {
      all: 'Todos los jugadores',
      player: 'Solo %{player} de %{operator}',
      operator: 'Los jugadores de %{operator}',
    },
    othersLeftOut: 'Se omiten los ID, nombres, entradas y mensajes de los demás jugadores.',
    shared: 'Este paquete tiene jugadores de varios operadores. No lo envíe a ninguno de ellos.',
    startDate: 'Primer día (UTC)',
    endDate: 'Último día (UTC)',
    mostDays: 'Como máximo %{days} días',
    internal: 'Añadir lo que es solo para el personal: motivos, avisos y notas',
    keepInside: 'No envíe este paquete a un operador ni a un jugador.',
    save: 'Guardar paquete',
    making: 'Preparando el paquete…',
    saved: 'Guardado como %{name}',
    hash: 'Su SHA-256, que también consta en el registro de auditoría:',
    copyHash: 'Copiar el hash',
    inAudit: 'Ver en el registro de auditoría',
  },
};
