export default {
  privacy: {
    playerId: 'ID de jugador',
    operator: 'Operador',
    time: 'Hora',
    by: 'Por',
    reason: 'Motivo',
    actions: 'Acciones',
    state: 'Estado',
    finished: 'Terminado',
    unfinished: 'Se están borrando el chat y los registros',
    heldSince: 'En retención legal desde %{time} UTC. Nada de este jugador se borra ni caduca.',
    erasedOn: 'Se borraron los datos personales hasta %{time} UTC. Quedan los ID y los importes.',
    tabs: {
      holds: 'En retención legal',
      erasures: 'Borrados',
    },
    none: {
      holds:
        'Nadie está en retención legal. Para conservar los datos de un jugador durante una disputa, abra su página y pulse Retener.',
      erasures:
        'No se ha borrado a nadie. Para atender una solicitud de borrado, abra la página del jugador y pulse Borrar datos.',
    },
    hold: {
      action: 'Retener',
      question: '¿Retener los datos de %{name}?',
      hint: 'Hasta que se levante la retención, no se pueden borrar sus datos, y su chat y sus registros no caducan. Puede seguir jugando y escribiendo.',
    },
    release: {
      action: 'Levantar retención',
      question: '¿Levantar la retención de %{name}?',
      hint: 'Después se podrán borrar sus datos. El chat y los registros que hayan caducado se eliminarán en una hora.',
    },
    erase: {
      action: 'Borrar datos…',
      question: '¿Borrar los datos de %{name}?',
      hint: 'Se borran sus nombres, sus palabras y sus datos personales. Quedan los ID y los importes.',
      final: 'No se puede deshacer. Las copias de seguridad anteriores lo conservan todo.',
      openFlags: 'El jugador tiene avisos abiertos: léalos antes.',
      nothing: 'Ahora no hay datos personales guardados.',
      typeId: 'Escriba el ID de jugador para confirmar',
      confirm: 'Borrar para siempre',
      done: 'Se han borrado los datos del jugador',
      goesOn:
        'El borrado está registrado. Aún se están borrando el chat y los registros, y Jugadores mostrará cuándo termina.',
    },
    parts: {
      messages: 'Sus mensajes de chat',
      mentions: 'Su nombre en mensajes de otros',
      logs: 'Registros con datos personales',
      grants: 'Asignaciones con datos personales',
      flags: 'Frases y notas de avisos',
      notes: 'Motivos de bloqueo, notas del personal y filtros guardados',
      requests: 'Solicitudes de cambio',
      auditEntries: 'Entradas de auditoría',
    },
  },
};
