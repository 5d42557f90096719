export default {
  words: {
    'Evidence packs': 'Paquetes de pruebas',
    'Round ID': 'ID de ronda',
    'With notes for staff': 'Con notas del personal',
  },
  'evidence.noOperator': 'Un jugador es de un solo operador: indique también el operador',
  'evidence.longPeriod': 'Un paquete abarca como máximo %{limit} días',
  'evidence.tooLarge':
    'Este período tiene más de %{limit} entradas o de %{size} MB. Elija uno más corto.',
  'round.unknown': 'Ninguna entrada de registro tiene el ID de ronda %{id}',
  'round.tooLarge':
    'Este ID de ronda tiene más de %{limit} entradas de registro o de %{size} MB. Elija un período más corto.',
  'round.tooOften':
    'Este ID de ronda se usó en más de %{limit} mesas o momentos. Elija un período más corto.',
};
