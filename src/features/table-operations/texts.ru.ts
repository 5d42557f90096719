export default {
  tableOperations: {
    select: 'Выбрать %{name}',
    selectPage: 'Выбрать все столы на странице',
    open: {
      selected: 'Открыть выбранные',
      title:
        'Открыть %{smart_count} стол |||| Открыть %{smart_count} стола |||| Открыть %{smart_count} столов',
      done: 'Открыт',
    },
    close: {
      selected: 'Закрыть выбранные',
      title:
        'Закрыть %{smart_count} стол |||| Закрыть %{smart_count} стола |||| Закрыть %{smart_count} столов',
      done: 'Закрыт',
    },
    unready:
      '%{smart_count} стол не готов к приёму игроков. |||| %{smart_count} стола не готовы к приёму игроков. |||| %{smart_count} столов не готовы к приёму игроков.',
    requested: 'Выполнено или оформлено заявками %{done} из %{total}',
    summary: 'Подтверждено %{done} из %{total}',
    failed: 'Не подтверждено',
    notSent: 'Не отправлено',
    sending: 'Отправка',
    retry: 'Повторить для остальных',
    finish: 'Готово',
    tiles: {
      list: 'Список',
      tiles: 'Плитки',
      croupier: 'Дилер',
      round: 'Раунд',
      waiting: 'Игроков ждёт ответа: %{count}',
      wall: 'Во весь экран',
      leave: 'Выйти из полного экрана',
    },
    cancelRound: {
      button: 'Отменить раунд',
      title: 'Отменить текущий раунд?',
      text: 'Раунд на столе %{name} (ID: %{tableId}) будет отменён. Это необратимо.',
      named: 'Раунд %{roundId} на столе %{name} (ID: %{tableId}) будет отменён. Это необратимо.',
      none: 'На столе %{name} (ID: %{tableId}) сейчас нет раунда. Если он только что начался, закройте это окно и повторите.',
      keep: 'Продолжить игру',
      doneTitle: 'Раунд отменён',
      done: 'Раунд на столе %{name} (ID: %{tableId}) отменён.',
      failed: 'Ошибка при отмене раунда: %{cause}',
    },
  },
};
