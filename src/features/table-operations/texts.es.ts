export default {
  tableOperations: {
    select: 'Seleccionar %{name}',
    selectPage: 'Seleccionar todas las mesas de esta página',
    open: {
      selected: 'Abrir seleccionadas',
      title: 'Abrir %{smart_count} mesa |||| Abrir %{smart_count} mesas',
      done: 'Abierta',
    },
    close: {
      selected: 'Cerrar seleccionadas',
      title: 'Cerrar %{smart_count} mesa |||| Cerrar %{smart_count} mesas',
      done: 'Cerrada',
    },
    unready:
      '%{smart_count} mesa no está lista para los jugadores. |||| %{smart_count} mesas no están listas para los jugadores.',
    requested: '%{done} de %{total} hechas o convertidas en solicitudes',
    summary: '%{done} de %{total} confirmadas',
    failed: 'Sin confirmar',
    notSent: 'Sin enviar',
    sending: 'Enviando',
    retry: 'Reintentar el resto',
    finish: 'Listo',
    tiles: {
      list: 'Lista',
      tiles: 'Mosaico',
      croupier: 'Crupier',
      round: 'Ronda',
      waiting: 'Jugadores que esperan respuesta: %{count}',
      wall: 'Pantalla completa',
      leave: 'Salir de pantalla completa',
    },
    cancelRound: {
      button: 'Anular ronda',
      title: '¿Anular la ronda en curso?',
      text: 'Se anulará la ronda de la mesa %{name} (ID: %{tableId}). No se puede deshacer.',
      named:
        'Se anulará la ronda %{roundId} de la mesa %{name} (ID: %{tableId}). No se puede deshacer.',
      none: 'No hay ninguna ronda en curso en la mesa %{name} (ID: %{tableId}). Si acaba de empezar una, cierre este aviso y vuelva a intentarlo.',
      keep: 'Seguir jugando',
      doneTitle: 'Ronda anulada',
      done: 'Se anuló la ronda de la mesa %{name} (ID: %{tableId}).',
      failed: 'Error al anular la ronda: %{cause}',
    },
  },
};
