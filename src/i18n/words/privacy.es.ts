export default {
  words: {
    Messages: 'Mensajes',
    Mentions: 'Menciones',
    Flags: 'Avisos',
    'Audit entries': 'Entradas de auditoría',
    'Blanked audit entries': 'Entradas de auditoría borradas',
  },
  'erasure.needsReason': 'Un borrado necesita un motivo, en X-Reason',
  'erasure.onHold': '%{user} ha retenido los datos del jugador. Levante antes la retención',
  'erasure.unknown': 'No hay nada guardado sobre este jugador',
  'erasure.allTables':
    'Solo quien tiene todas las mesas puede retener o borrar los datos de un jugador',
  'erasure.holdReason': 'Una retención necesita un motivo',
  'erasure.heldAlready': '%{user} ya ha retenido los datos del jugador',
  'erasure.notHeld': 'Los datos del jugador no están retenidos',
};
