export default {
  currencies: {
    import: 'Импорт xml/json',
    follows: 'Курс базовой валюты × множитель.',
    stale: 'Этот автоматический курс не обновлялся более %{days} дн.',
    addToAggregator: 'Добавить в валюты SoftSwiss',
  },
  currencyImport: {
    title: 'Импорт: %{list}',
    formats:
      'Курсы ЕЦБ, список ISO 4217, JSON RubyMoney либо простой список в XML, JSON, CSV или .xlsx.',
    choose: 'Выбрать файл',
    chooseAnother: 'Выбрать другой файл',
    outcomes: {
      rejected: 'Отклонено',
      changed: 'Изменено',
      new: 'Новые',
    },
    rejected:
      'Отклонена %{smart_count} запись. Исправьте файл и выберите его снова. |||| Отклонены %{smart_count} записи. Исправьте файл и выберите его снова. |||| Отклонено %{smart_count} записей. Исправьте файл и выберите его снова.',
    largeMoves:
      '%{smart_count} курс меняется более чем на 20%. |||| %{smart_count} курса меняются более чем на 20%. |||| %{smart_count} курсов меняются более чем на 20%.',
    readByServer: 'Сервер читает файл сам, поэтому результат может отличаться от предпросмотра.',
    progress: 'Сохранено %{done} из %{total}',
    stopped:
      'Импорт остановился на %{code}: %{cause} (сохранено %{done} из %{total}). Повторите импорт, чтобы отправить остальное.',
  },
  softswissCurrencies: { import: 'Импорт файла xml/json' },
};
