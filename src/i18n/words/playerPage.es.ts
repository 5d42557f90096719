export default {
  'player.unknown': 'No se sabe nada de este jugador, hasta donde usted puede leer',
  'player.badCursor': 'El cursor debe ser el `next` de una respuesta anterior',
  'player.backwards': 'El periodo termina antes de empezar',
};
