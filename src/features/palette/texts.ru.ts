export default {
  palette: {
    open: 'Перейти…',
    title: 'Перейти к странице или записи',
    placeholder: 'Введите название или ID',
    results: 'Результаты',
    more: 'Ещё в разделе «%{page}»',
    searching: 'Поиск…',
    count: '%{count} результат |||| %{count} результата |||| %{count} результатов',
    none: 'Ничего не найдено',
    failed: 'Не удалось выполнить поиск (%{what}): %{cause}',
    keys: { move: 'Выбрать', choose: 'Открыть' },
  },
};
