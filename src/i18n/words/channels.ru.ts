export default {
  words: {
    'Alarm Channels': 'Каналы тревог',
    channel: 'канал',
    Webhook: 'Вебхук',
    "The webhook's URL, or e-mail addresses parted by commas.":
      'URL вебхука или адреса почты через запятую.',
    'Signing secret': 'Секрет подписи',
    Kinds: 'Виды тревог',
    'Empty: all kinds': 'Пусто: все виды',
    'All kinds': 'Все виды',
    'Minutes between reminders': 'Минут между напоминаниями',
    'Approval requests': 'Запросы на одобрение',
    Enabled: 'Включён',
    'Last delivery': 'Последняя отправка',
    Delivered: 'Доставлено',
    'Send a test': 'Отправить тест',
    'The test was sent': 'Тест отправлен',
  },
  'channel.mailboxes': 'Укажите до %{most} адресов почты через запятую',
  'channel.secret': 'Секрет подписи должен состоять из whsec_ и 24–64 байт в base64',
  'channel.idle': 'Канал должен получать тревоги, запросы на одобрение или и то и другое',
  'channel.refused': '%{cause}. Проверьте адрес',
  'channel.signedRefused': '%{cause}. Проверьте адрес и секрет подписи',
  'channel.onlySaved':
    'В SMTP_URL не задан почтовый сервер, поэтому письмо лишь сохранено в папке данных',
  'channel.someRefused': 'Почтовый сервер отклонил часть адресов: %{count}',
  'channel.failing': 'Сообщения не доходят до канала %{name}. %{cause}',
  'address.notWhole':
    'должен начинаться с https:// и не содержать имени пользователя, пробелов и #',
};
