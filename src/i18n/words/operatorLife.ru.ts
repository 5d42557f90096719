export default {
  words: {
    Suspended: 'Приостановлен',
    'Previous secret': 'Прежний секрет',
    'Previous secret valid until': 'Прежний секрет действует до',
    'Secret rotated': 'Секрет заменён',
    'Overlap in hours': 'Переходный период в часах',
  },
  'operator.needsReason': 'Укажите причину приостановки оператора в заголовке X-Reason',
  'operator.suspended': 'Оператор %{operator} приостановлен и не получает новых начислений',
  'operator.grantWaits': 'Ожидает возобновления работы %{operator}',
  'operator.noOverlap': 'У оператора нет прежнего секрета',
  'operator.secretEnded':
    'Это вернуло бы уже отключённый секрет. Вместо этого замените секрет ещё раз',
  'operator.cutsOverlap':
    'Прежний секрет, оставшийся от прошлой замены, сразу перестанет действовать. Убедитесь, что оператор им больше не пользуется',
  'operator.sameName': 'Оператор с именем %{name} уже есть',
  'operator.sameWallet':
    'В поле «%{field}» указан адрес оператора %{operator}. Деньги нового оператора пойдут в этот кошелёк',
  'operator.tooLargeToUndo':
    'При таком числе лимитов откатить за один шаг нельзя. Удалите его лимиты, а затем оператора',
  'ready.suspended': 'Он приостановлен',
  'ready.wallet': 'Все четыре адреса кошелька заданы',
  'ready.walletLacks': 'Не заданы адреса: %{field}',
  'ready.badAddress': '%{field}: %{cause}',
  'ready.secret': 'Секрет есть',
  'ready.noSecret': 'Секрета нет',
  'ready.copy': 'У бэк-оператора те же имя, секрет и адреса',
  'ready.noCopy': 'Бэк-оператора нет. Его добавит «Синхронизировать все»',
  'ready.staleCopy':
    'У бэк-оператора другое имя, секрет или адрес. Это исправит «Синхронизировать все»',
  'ready.limits': 'У каждого стола лобби есть лимит Default',
  'ready.noTables': 'В его лобби нет столов',
  'ready.limitsLack': 'Столы лобби без лимита Default (%{count}): %{names}',
  'ready.rates': 'У валют его лимитов нет устаревших или отсутствующих курсов',
  'ready.ratesLack': 'Эти курсы отсутствуют или старше %{days} дней: %{names}',
  'ready.providers': 'У всех настроенных провайдеров есть ключи',
  'ready.noProviders': 'Провайдеры не настроены, поэтому ключи не нужны',
  'ready.noKey': 'В настройках %{provider} нет ключа',
  'wallet.notSet': 'Не задан',
  'wallet.reached': '%{who} доступен',
  'wallet.notFound':
    '%{who} доступен, но ответил 404. Проверьте путь, хотя некоторые кошельки знают его только для POST',
};
