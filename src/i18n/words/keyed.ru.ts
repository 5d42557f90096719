export default {
  // react-admin's own texts
  'ra.action.sort': 'Сортировать',
  'ra.action.select_all': 'Выбрать все',
  'ra.action.select_row': 'Выбрать эту строку',
  'ra.sort.sort_by': 'Сортировать %{order}',
  'ra.sort.ASC': 'по возрастанию',
  'ra.sort.DESC': 'по убыванию',
  // Declared actions
  'resources.users.actions': {
    'end-sign-ins': {
      label: 'Завершить сеансы',
      confirm: 'Завершить все сеансы пользователя %{name}?',
      hint: 'Пользователь выйдет на всех устройствах и сможет войти снова.',
      done: 'Сеансы завершены',
    },
    'reset-authenticator': {
      label: 'Сбросить аутентификатор',
      confirm: 'Сбросить аутентификатор пользователя %{name}?',
      hint: 'Его коды и резервные коды перестанут действовать, а все сеансы завершатся. Убедитесь, что об этом просит сам пользователь.',
      done: 'Аутентификатор сброшен',
    },
  },
  'resources.operators.actions.sync-all': {
    label: 'Синхронизировать все',
    hint: 'Добавить недостающих бэк-операторов, а у остальных обновить название, секрет и URL',
  },
  // Where the same English means something else
  'resources.dealers.fields.name': 'Имя',
  'resources.dealers.columns.name': 'Имя',
  'resources.dealers.filters.name': 'Имя',
  'resources.sources.fields.player': 'Плеер',
  'freeSpins.inputs.value': 'Сумма',
};
