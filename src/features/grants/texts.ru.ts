export default {
  freeSpins: {
    add: {
      softswiss: 'Добавить выдачу',
    },
    addTitle: {
      wazdan: 'Добавить фриспины Wazdan',
      softswiss: 'Добавить выдачу SoftSwiss',
      altente: 'Добавить фриспины Altente',
    },
    importCsv: 'Импорт csv',
    checkNeeds: 'Для проверки нужны оператор и ID игрока',
    checkFirst: 'Выберите оператора, введите ID игроков и нажмите «Проверить»',
    commaSeparated: 'Через запятую',
    keep: 'Оставить',
    undo: { cancel: 'Отменить' },
    undoQuestion: {
      wazdan: 'Удалить эти фриспины?',
      campaign: 'Отменить эту кампанию для всех её игроков?',
      softswiss: 'Отменить эту выдачу?',
      altente: 'Отменить эти фриспины?',
    },
    undoConfirm: {
      campaign: 'Отменить кампанию',
      softswiss: 'Отменить выдачу',
      altente: 'Отменить фриспины',
    },
    shortcuts: {
      today: 'Сегодня',
      yesterday: 'Вчера',
      previousMonth: 'Прошлый мес.',
      thisMonth: 'Этот мес.',
      now: 'Сейчас (UTC)',
    },
    unfinishedDate: 'Введите дату и время полностью',
    total: 'Общая стоимость: %{cost} %{currency}',
    totalEach: 'Стоимость на игрока: %{cost} %{currency}',
    idIsExactQuestion: 'Использовать ID как написано?',
    idIsExact: 'ID верен',
    repeatQuestion: 'Начислить то же самое ещё раз?',
    retryIsSafe:
      'Возможно, запись всё же сохранилась. Чтобы узнать, сохраните её ещё раз без изменений: начисление будет только одно.',
    retryIsRisky:
      'Возможно, начисление всё же прошло. Сначала проверьте список: повторное сохранение может начислить дважды.',
    fields: {
      addDate: 'Дата добавления',
      campaignId: 'ID кампании',
      createdAt: 'Создано',
      createdBy: 'Автор',
      delivery: 'Доставка',
      freespinsQuantity: 'Количество',
      id: 'ID',
      isCanceled: 'Отменено',
      issueId: 'ID выдачи',
      meta: 'Метаданные',
      playerIds: 'ID игроков',
      ratio: 'Коэффициент',
      reference: 'Референс',
      referenceId: 'ID референса',
      roundsLeft: 'Осталось раундов',
      skinId: 'ID скина',
      state: 'Состояние',
      value: 'Сумма',
    },
  },
  grantLedger: {
    delivery: {
      delivered: 'Доставлено',
      refused: 'Отклонено',
      withdrawn: 'Отозвано',
    },
    grants:
      '%{smart_count} начисление |||| %{smart_count} начисления |||| %{smart_count} начислений',
    campaigns: '%{smart_count} кампания |||| %{smart_count} кампании |||| %{smart_count} кампаний',
    pending: '%{what} в очереди',
    unknown: '%{what} с неизвестным исходом',
    review: 'Разобрать',
    title: 'Доставка в %{provider}',
    all: 'Все',
    settle: 'Указать исход',
    select: 'Выбрать %{reference}',
    selectPage: 'Выбрать неизвестные на этой странице',
    selectAll: 'Выбрать все неизвестные (%{count})',
    selectNone: 'Снять выбор',
    selected: 'Выбрано: %{count}',
    settleSelected: 'Указать исход выбранных',
    one: {
      title: 'Чем закончилась отправка?',
      advice:
        'Запрос ушёл, но ясного ответа не было. Прежде чем выбирать, уточните у провайдера по референсу.',
      choices: { delivered: 'Дошло', refused: 'Не дошло', resend: 'Отправить ещё раз' },
      effects: {
        delivered: 'Будет отмечено как доставленное. Ничего не отправляется.',
        refused:
          'Будет отмечено как отклонённое. Ничего не отправляется, и можно начислить заново.',
        resend:
          'С тем же референсом. Если первая отправка дошла, игрок может получить начисление дважды.',
      },
    },
    many: {
      title: 'Чем закончились эти отправки (%{count})?',
      advice:
        'Запросы ушли, но ясного ответа не было. Сначала уточните у провайдера по референсам: выбор действует на все.',
      choices: { delivered: 'Дошли', refused: 'Не дошли', resend: 'Отправить все ещё раз' },
      effects: {
        delivered: 'Будут отмечены как доставленные. Ничего не отправляется.',
        refused:
          'Будут отмечены как отклонённые. Ничего не отправляется, и можно начислить заново.',
        resend:
          'С теми же референсами. Игрок, которому первая отправка дошла, может получить начисление дважды.',
      },
    },
    resent: 'Поставлено в очередь на повторную отправку',
  },
};
