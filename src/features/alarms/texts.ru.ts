export default {
  alarms: {
    title: 'Тревоги',
    count: 'Открытых тревог: %{count}',
    unread: 'Не удаётся прочитать тревоги',
    none: 'Таких тревог нет',
    state: 'Состояние',
    since: 'С %{time}, длительность %{span}',
    by: 'Принята: %{user}, %{time}',
    go: 'Перейти',
    defaults: 'Если здесь нет строки, неполадка должна длиться:',
    acknowledge: 'Принять',
    ask: 'Вы займётесь этим?',
    note: 'Заметка (необязательно)',
    states: {
      active: 'Действующие',
      all: 'Все',
      open: 'Открыта',
      acknowledged: 'Принята',
      cleared: 'Снята',
    },
  },
};
