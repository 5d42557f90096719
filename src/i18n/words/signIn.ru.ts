export default {
  'text.sentences': '%{sentences}',
  'text.stopped': '%{sentence}.',
  'text.more': 'И ещё %{count}',
  'input.fields': '%{errors}',
  'input.invalid': 'Данные указаны неверно',
  words: {
    Username: 'Имя пользователя',
    Password: 'Пароль',
    'Password confirmation': 'Подтверждение пароля',
    'The %{field} field is required': 'Заполните поле «%{field}»',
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
    // Calls that fail
    'The server could not be reached. Check your connection and try again.':
      'Нет связи с сервером. Проверьте подключение и повторите.',
    'The server did not answer with JSON. Check "apiUrl" in config.json.':
      'Сервер ответил не в JSON. Проверьте "apiUrl" в config.json.',
    'The request failed (HTTP %{n}).': 'Запрос не выполнен (HTTP %{n}).',
    'Something went wrong in the console. Reload the page and try again.':
      'В консоли произошёл сбой. Обновите страницу и попробуйте снова.',
    'It may have been done all the same': 'Возможно, действие всё же выполнено',
    'No answer came, but it may have been done': 'Ответа нет, но действие могло выполниться',
    'The server did not answer in time.': 'Сервер не ответил вовремя.',
    'The server did not answer in time. It may or may not have been done.':
      'Сервер не ответил вовремя. Действие могло как выполниться, так и нет.',
    'The server gave an answer that makes no sense.': 'Сервер прислал непонятный ответ.',
    'The e-mail could not be sent. Ask an Admin to check the mail server.':
      'Не удалось отправить письмо. Попросите администратора проверить почтовый сервер.',
    'The server failed; see its log for request %{id}':
      'Ошибка сервера; см. запрос %{id} в его журнале',
    'Your sign-in has ended': 'Ваш сеанс завершён',
  },
};
