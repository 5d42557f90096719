export default {
  accessReview: {
    users: 'Пользователи и их права',
    filters: {
      verb: 'Что может',
      page: 'На странице',
      user: 'Пользователь',
    },
    roles: 'Роли',
    lastSignIn: 'Последний вход',
    secondFactor: 'Второй фактор',
    never: 'Никогда',
    show: 'Показать',
    rightsOf: 'Что может %{name}',
    byRole: 'Даёт роль %{role}',
    byOwnPages: 'Даёт встроенная роль или собственные страницы пользователя',
    bySignOn: '%{role} (по группе)',
    pages: '%{count} страница |||| %{count} страницы |||| %{count} страниц',
    only: {
      operators: 'Только операторы: %{listed}',
      tables: 'Только столы: %{listed}',
    },
    nothing: 'нет',
    disabled: 'Этот пользователь отключён и ничего не может.',
    nobody: 'Никто не подходит',
  },
};
