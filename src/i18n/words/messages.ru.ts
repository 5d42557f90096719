export default {
  words: {
    // The declarations' rules
    'The %{field} field is required': 'Заполните поле «%{field}»',
    'The %{field} field must be a number': 'В поле «%{field}» должно быть число',
    'The %{field} field has more digits than can be stored exactly':
      'В поле «%{field}» больше цифр, чем можно сохранить точно',
    'The %{field} must be a valid json string': 'В поле «%{field}» должен быть корректный JSON',
    'The %{field} field takes only Latin letters, digits and punctuation':
      'В поле «%{field}» допустимы только латинские буквы, цифры и знаки препинания',
    'The %{field} field takes Latin letters and digits, with - or _ between them':
      'В поле «%{field}» допустимы латинские буквы и цифры, а между ними - или _',
    'The %{field} field must be a language code, such as de or pt-BR':
      'В поле «%{field}» должен быть код языка, например de или pt-BR',
    'The %{field} field must be digits with dots, and may end in a star: 1.3, 1.*':
      'В поле «%{field}» нужны цифры через точку, в конце можно поставить звёздочку: 1.3, 1.*',
    'The %{field} field may only contain letters, digits, hyphens and underscores':
      'В поле «%{field}» допустимы только буквы, цифры, дефисы и подчёркивания',
    'The %{field} field must be a URL with a protocol, such as https://example.com':
      'В поле «%{field}» должен быть URL с протоколом, например https://example.com',
    'The %{field} field may not hold invisible characters':
      'В поле «%{field}» не должно быть невидимых символов',
    'Each of the %{field} must be a path, such as /sources':
      'Каждое значение поля «%{field}» должно быть путём, например /sources',
    'The ID field must be 1000000 or less': 'Значение поля «ID» должно быть не больше 1000000',
    'This config is not editable, so it can be neither changed nor removed':
      'Эта конфигурация защищена: её нельзя ни изменить, ни удалить',
    'English can be neither changed nor removed': 'Английский нельзя ни изменить, ни удалить',
    'A currency cannot be its own base': 'Валюта не может быть базовой для самой себя',
    'One euro is always 1': 'Один евро всегда равен 1',
    'The euro cannot be removed, since every rate is in euros':
      'Евро нельзя удалить, так как все курсы указаны в евро',
    'The euro cannot follow another currency': 'Евро нельзя привязать к другой валюте',
    'Choose either Dealer or Viewer': 'Выберите одно: дилер или наблюдатель',
    'This table already has a skin': 'У этого стола уже есть скин',
    'Table Id Max must not be below Table Id Min':
      'Максимальный ID стола не может быть меньше минимального',
    'The Port field is required when IP is set': 'Если задан IP, укажите порт',
    'The Proxy field is required when no IP is set': 'Если IP не задан, укажите прокси',
    'The Proxy Port field is required when Proxy is set': 'Если задан прокси, укажите его порт',
    'Please provide "isLeft" key with value true or false since Game type is one of [%{ids}]':
      'Укажите ключ "isLeft" со значением true или false, так как тип игры — один из [%{ids}]',
    'The Email field is required to confirm login by e-mail':
      'Чтобы подтверждать вход по почте, укажите её адрес',
    // Passwords and signing in
    'The Password field %{label}': 'Пароль %{label}',
    'must be at least %{n} characters': 'должен быть не короче %{n} символов',
    'may not be greater than %{n} characters': 'должен быть не длиннее %{n} символов',
    'has no lowercase letter': 'не содержит строчной буквы',
    'has no capital letter': 'не содержит заглавной буквы',
    'has no number': 'не содержит цифры',
    'has no special character': 'не содержит спецсимвола',
    'Password must contain a number, at least one special character, one capital and one lowercase letter.':
      'Нужны цифра, спецсимвол, заглавная и строчная буквы.',
    'The Password confirmation does not match': 'Пароли не совпадают',
    'The new password must differ from the current one':
      'Новый пароль должен отличаться от текущего',
    'The current password is wrong': 'Текущий пароль неверен',
    'Wrong username or password': 'Неверное имя пользователя или пароль',
    'Too many attempts. Try again in %{n} min.': 'Слишком много попыток. Повторите через %{n} мин.',
    'This account is disabled. Ask an Admin':
      'Учётная запись отключена. Обратитесь к администратору',
    'The code is wrong, or was already used': 'Код неверен или уже использован',
    'The confirmation code is wrong or has expired': 'Код подтверждения неверен или устарел',
    'This link has expired or was used. Request a new one.':
      'Ссылка устарела или уже использована. Запросите новую.',
    'You are not signed in': 'Вы не вошли в систему',
    'You have no access to this page': 'У вас нет доступа к этой странице',
    'Only an Admin may do this': 'Это может только администратор',
    'The last Admin cannot be removed, disabled or given another role':
      'Последнего администратора нельзя удалить, отключить или перевести на другую роль',
    // Calls that fail
    'The server could not be reached. Check your connection and try again.':
      'Нет связи с сервером. Проверьте подключение и повторите.',
    'The server did not answer with JSON. Check "apiUrl" in config.json.':
      'Сервер ответил не в JSON. Проверьте "apiUrl" в config.json.',
    'The request failed (HTTP %{n}).': 'Запрос не выполнен (HTTP %{n}).',
    'The server did not answer in time.': 'Сервер не ответил вовремя.',
    'The server did not answer in time. It may or may not have been done.':
      'Сервер не ответил вовремя. Действие могло как выполниться, так и нет.',
    'The server did not answer %{path} with a list.':
      'В ответ на %{path} сервер не прислал список.',
    'The server gave an answer that makes no sense.': 'Сервер прислал непонятный ответ.',
    'The game back end gave an answer that makes no sense.':
      'Игровой бэкенд прислал непонятный ответ.',
    'This needs a game back end, and PITBOSS_GAME_URL is not set':
      'Для этого нужен игровой бэкенд, а PITBOSS_GAME_URL не задан',
    'It may have been done all the same, so check before you try again.':
      'Возможно, действие всё же выполнено: проверьте, прежде чем повторять.',
    'Nothing was done.': 'Ничего не выполнено.',
    // Writes that the server refuses
    'Another %{label} already has %{what}':
      'Уже есть другая запись (%{label}) с таким значением: %{what}',
    'This %{label} cannot be removed. It is used by %{names}.':
      'Эту запись (%{label}) нельзя удалить. Где используется: %{names}.',
    'This %{label} would be outside your tables or operators':
      'Эта запись (%{label}) оказалась бы вне ваших столов или операторов',
    'Someone else changed this %{label} since you opened it. Open it again to see their change.':
      'Пока запись (%{label}) была открыта, её изменил кто-то другой. Откройте её снова, чтобы увидеть изменение.',
    'The data has changed since the preview. Nothing was saved.':
      'После предпросмотра данные изменились. Ничего не сохранено.',
    'A grant cannot be undone. Cancel it on its page, if the provider allows that':
      'Начисление нельзя откатить. Отмените его на его странице, если провайдер это позволяет',
    'A password change cannot be undone. Set a new password instead':
      'Смену пароля нельзя откатить. Задайте новый пароль',
    'A command cannot be undone. Give the opposite one instead, if there is one':
      'Команду нельзя откатить. Дайте обратную, если она есть',
    'A deploy cannot be undone. Undo the translations, and deploy again':
      'Публикацию нельзя откатить. Откатите переводы и опубликуйте снова',
    'This is an event, and cannot be undone': 'Это событие, его нельзя откатить',
    'The server made this change by itself, so it cannot be undone':
      'Это изменение сервер сделал сам, поэтому его нельзя откатить',
    'This was already undone, by entry %{n}': 'Уже отменено записью № %{n}',
    'Undo would overwrite a later change: %{changes}. Undo that first.':
      'Откат затёр бы более позднее изменение: %{changes}. Сначала откатите его.',
  },
};
