export default {
  words: {
    Roles: 'Роли',
    role: 'роль',
    Rights: 'Права',
    Description: 'Описание',
    'Access Review': 'Проверка доступа',
    'Sign-on groups': 'Группы единого входа',
    'Single sign-on gives this role to the members of these groups.':
      'Единый вход даёт эту роль участникам этих групп.',
    'Sign-on subject': 'Субъект единого входа',
    'Roles by group': 'Роли по группам',
    'Sign-on provider': 'Провайдер входа',
    'The ID that the sign-on provider knows them by. They then need no password.':
      'Идентификатор у провайдера входа. С ним пароль не нужен.',
    'Each of the %{field} must be a page or *, a colon, and view, create, edit, remove, export, reveal or approve, as in /limits:edit':
      'Каждое значение поля «%{field}» — это страница или *, двоеточие и view, create, edit, remove, export, reveal или approve, например /limits:edit',
    'Mailed code': 'Код по почте',
    'Up to the provider': 'На стороне провайдера',
    None: 'Нет',
    Expires: 'Действует до',
  },
  'access.right': 'Для этого нужно право %{right}, которого у вас нет',
  'access.tokenRight': 'Нужно право %{right}, которого нет у этого API-токена или его владельца',
  'access.noToken': 'API-токен не может этого сделать. Войдите как пользователь',
  'access.noSuchPage':
    'Права %{right} не существует. Укажите страницу и действие, например /limits:edit',
  'secret.needsReveal': 'Задать поле «%{field}» может только тот, кому разрешено видеть секреты',
  'secret.standIn': '(hidden) заменяет сохранённый секрет, а здесь его нет. Введите сам секрет',
  'secret.missing': 'У этой записи нет такого секрета',
  'key.changed': 'Секретный ключ сменился. Этот сервер нужно перезапустить с новым.',
  'token.past': 'Срок действия должен быть в будущем',
  'token.nameTaken': 'У вас уже есть токен с названием %{name}',
  'token.tooMany':
    'API-токенов у пользователя может быть не более %{limit}. Сначала завершите один',
  'token.over': 'Этот API-токен истёк, отозван или введён с ошибкой',
  'token.missing': 'Такого API-токена нет',
  'signOn.off': 'Единый вход на этом сервере не настроен',
  'signOn.lapsed': 'Вход занял слишком много времени или начат в другой вкладке. Начните заново',
  'signOn.declined': 'Провайдер входа не впустил вас: %{cause}',
  'signOn.failed': 'Сбой единого входа: %{cause}. Повторите или сообщите администратору',
  'signOn.noGroup':
    'Ни одна из ваших групп не даёт роли в Pitboss. Попросите доступ у администратора',
  'signOn.groupsLeftOut':
    'Провайдер входа не назвал ваши группы. Либо вы не состоите ни в одной, либо администратор должен включить передачу «%{claim}»',
  'signOn.tooManyGroups':
    'Провайдер входа не передал ваши группы: их слишком много. Администратор должен оставить только те, что нужны Pitboss',
  'signOn.taken':
    'Этот единый вход уже принадлежит пользователю %{name}. Администратор должен сначала удалить или отвязать его',
};
