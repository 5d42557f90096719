export default {
  words: {
    Messages: 'Сообщения',
    Mentions: 'Упоминания',
    Flags: 'Флаги',
    'Audit entries': 'Записи аудита',
    'Blanked audit entries': 'Стёртые записи аудита',
  },
  'erasure.needsReason': 'Для стирания нужна причина в X-Reason',
  'erasure.onHold': 'Данные игрока удерживает %{user}. Сначала снимите удержание',
  'erasure.unknown': 'Об этом игроке ничего не хранится',
  'erasure.allTables':
    'Удерживать и стирать данные игрока может только тот, кому доступны все столы',
  'erasure.holdReason': 'Для удержания нужна причина',
  'erasure.heldAlready': 'Данные игрока уже удерживает %{user}',
  'erasure.notHeld': 'Данные игрока не удерживаются',
};
