export default {
  rounds: {
    title: 'Ronda',
    open: 'Abrir la ronda completa',
    copyId: 'Copiar el ID de la ronda',
    table: 'Mesa %{table}',
    noTable: 'Mesa desconocida',
    withoutTable: 'Entradas que no indican la mesa: %{count}',
    several:
      'Este ID se usó en %{count} mesas o momentos. Pueden ser rondas distintas, por eso se muestran por separado.',
    day: 'Solo este día (UTC)',
    narrowed:
      'Solo ve las entradas que indican una de sus mesas. Una respuesta puede estar en una que no indique ninguna.',
    nothingFound: 'Ningún débito carece de respuesta, y nada se revirtió ni se repitió.',
    nothingKnown:
      'Nada llama la atención, pero algunas entradas no muestran qué son o si el monedero respondió.',
    findings: {
      'unanswered-debit': 'Débito sin respuesta',
      rollback: 'Reversión',
      repeated: 'Transacción repetida',
      'possibly-repeated': 'Posible repetición',
    },
    meanings: {
      'unanswered-debit':
        'No consta ninguna respuesta del monedero. Solo el operador sabe si se cobró el dinero.',
      rollback: 'Se pidió al monedero que anulara una transacción.',
      repeated:
        'La misma llamada se envió más de una vez. Las respuestas pueden mostrar si se contabilizó dos veces.',
      'possibly-repeated':
        'Los registros no muestran si la llamada se envió dos veces o solo se registró dos veces.',
    },
    entries: 'Entradas del registro',
    player: 'Jugador',
    time: 'Hora (UTC)',
    amount: 'Importe',
    answer: 'Monedero',
    answers: {
      logged: 'Respondió',
      missing: 'Sin respuesta',
      unknown: 'Respuesta desconocida',
    },
    dealer: 'Crupier',
    commands: 'Órdenes',
    chat: 'Chat',
    limits: 'Límites en la primera entrada',
    missing: {
      'no-right': 'No tiene permiso para ver esto.',
      'no-table': 'Se desconoce, porque las entradas no indican ninguna mesa.',
      'not-recorded': 'No consta nada de ese momento.',
      retention:
        'Es anterior al plazo de conservación, por lo que puede haberse eliminado en todo o en parte.',
    },
    none: 'Nada desde %{minutes} minutos antes de la ronda hasta %{minutes} minutos después.',
    more: 'Solo se muestran los primeros %{count}.',
    gaps: {
      engine: 'Se desconoce: el back end del juego no respondió',
      unreported: 'Se desconoce: el back end del juego no informó de esta mesa',
      unwatched: 'Se desconoce: Pitboss no estaba supervisando',
      unrecorded: 'Se desconoce: no se registró nada',
    },
    nobody: 'Nadie',
    now: 'ahora',
    thisRound: 'esta ronda',
    otherRound: 'otra ronda, %{id}',
    confirmed: 'Confirmada',
    unconfirmed: 'Sin confirmar',
    changed: 'Cambió durante la ronda:',
    game: 'El juego',
    toDealer: '%{name} (personal, al crupier)',
    staff: '%{name} (personal)',
  },
};
