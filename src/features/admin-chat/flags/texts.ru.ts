export default {
  flags: {
    kind: 'Вид',
    message: 'Сообщение',
    player: 'Игрок',
    table: 'Стол',
    time: 'Время',
    outcome: 'Итог',
    note: 'Заметка',
    kinds: {
      harm: 'Риск вреда',
      abuse: 'Оскорбления',
      cheating: 'Мошенничество',
    },
    states: {
      open: 'Открытые',
      closed: 'Закрытые',
    },
    outcomes: {
      contacted: 'Поговорили с игроком',
      referred: 'Передано оператору',
      noted: 'Действий не требуется',
      mistaken: 'Ложный флаг',
    },
    close: 'Закрыть флаг',
    closeOf: 'Закрыть флаг: %{name}',
    also: 'Закрыть и другие флаги игрока (%{n})',
    onlyRecords: 'Игроку и оператору ничего не отправляется.',
    matched: 'Фраза: %{phrase}',
    gone: 'Сообщение удалено',
    none: 'Флагов нет',
    try: 'Проверить сообщение',
  },
};
