export default {
  'alarm.secondThreshold': 'Для этого уже задан порог. Измените его',
  'alarm.missing': 'Такой тревоги нет',
  'alarm.taken': 'Эта тревога уже принята пользователем %{user}',
  'alarm.engine': 'Не удаётся получить статусы. %{cause}',
  'alarm.croupiers': 'Не удаётся получить список дилеров. %{cause}',
  'alarm.frozen': 'Игровой бэкенд отвечает, но ни за одним столом не завершился раунд',
  'alarm.aggregator': 'Агрегатор %{url} не отвечает',
  'alarm.stuck': 'Стол %{name} (%{tableId}) завис в раунде %{round}',
  'alarm.croupier': 'Стол %{name} (%{tableId}) открыт без дилера',
  'alarm.stillOpen': 'Стол %{name} (%{tableId}) велено закрыть, но он открыт',
  'alarm.stillClosed': 'Стол %{name} (%{tableId}) велено открыть, но он закрыт',
  'alarm.mail':
    'Не удалось отправить письмо, поэтому коды входа и ссылки для сброса пароля могут не доходить. Причина: %{cause}',
  'alarm.grantsStuck': '%{label}: начисления ждут и не доставляются',
  'alarm.grantsUnknown':
    '%{label}: неизвестно, дошли ли некоторые начисления. Спросите провайдера и укажите итог',
  'alarm.rates': 'Устаревших автоматических курсов: %{count}. Самый старый — %{code}, от %{day}',
  'alarm.disk': 'На диске заканчивается место: свободно %{free} ГБ',
  'alarm.diskAdvice':
    'Сократите срок хранения чата и журналов (PITBOSS_RETENTION_DAYS), перенесите резервные копии или увеличьте диск',
  'alarm.database': 'В базе данных заканчивается место: свободно %{free} ГБ',
  'alarm.databaseAdvice':
    'Сократите срок хранения чата и журналов (PITBOSS_RETENTION_DAYS) или увеличьте её диск и значение PITBOSS_DATABASE_ROOM_GB',
  'alarm.daysLeft':
    'Данные растут на %{perDay} ГБ в день. Осталось полных дней при таком темпе: %{days}',
  'alarm.growing':
    'База данных занимает %{used} ГБ и растёт на %{perDay} ГБ в день. Чтобы получить предупреждение заранее, укажите доступное ей место в PITBOSS_DATABASE_ROOM_GB',
  'alarm.signIn': 'Неудачных входов подряд у %{user}: %{failures}. Последний — с адреса %{address}',
  words: {
    Alarms: 'Тревоги',
    'Alarm Thresholds': 'Пороги тревог',
    'alarm threshold': 'порог тревоги',
    Kind: 'Вид',
    Seconds: 'Секунды',
    'Game back end': 'Игровой бэкенд',
    'Stuck round': 'Зависший раунд',
    'No dealer': 'Нет дилера',
    'Not as ordered': 'Команда не выполнена',
    Grants: 'Начисления',
    'Stale rates': 'Устаревшие курсы',
    Disk: 'Диск',
    'A round needs at least 10 seconds': 'Раунду нужно не меньше 10 секунд',
    'Harm flag': 'Риск вреда',
    'Failed sign-ins': 'Неудачные входы',
    Channel: 'Канал',
    Needed: 'Нужен',
    'Not needed': 'Не нужен',
    'For the alarms. Left empty, one is needed unless the name says Automatic.':
      'Для тревог. Если не указано, дилер нужен, когда в названии нет слова Automatic.',
    'Left empty, it holds for all the others.': 'Если не указано, действует для всех остальных.',
    'How long the trouble must last before the alarm is raised.':
      'Сколько должна длиться неполадка, чтобы поднялась тревога.',
  },
};
