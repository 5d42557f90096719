export default {
  'player.unknown': 'В доступных вам данных об этом игроке ничего нет',
  'player.badCursor': 'В cursor нужно передать `next` из предыдущего ответа',
  'player.backwards': 'Период заканчивается раньше, чем начинается',
};
