export default {
  words: {
    'Block reason': 'Motivo del bloqueo',
    'Chat queue': 'Cola del chat',
    'Saved replies': 'Respuestas guardadas',
    'saved reply': 'respuesta guardada',
    'Blocked until': 'Bloqueado hasta',
  },
  'queue.gone': 'Este jugador ya no espera respuesta',
  'queue.taken': '%{user} ya atiende a este jugador',
  'queue.strayMessage': 'Ese mensaje no es de este jugador en esta mesa',
  'block.endPassed': 'El fin de un bloqueo debe ser una fecha futura',
  'block.endOfNone': 'Al desbloquear no se puede indicar un fin',
};
