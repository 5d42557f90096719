export default {
  'round.unknown': 'Ninguna entrada de registro tiene el ID de ronda %{id}',
  'round.tooLarge':
    'Este ID de ronda tiene más de %{limit} entradas de registro o de %{size} MB. Elija un período más corto.',
  'round.tooOften':
    'Este ID de ronda se usó en más de %{limit} mesas o momentos. Elija un período más corto.',
};
