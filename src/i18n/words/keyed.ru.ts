export default {
  // react-admin's own texts
  'ra.action.sort': 'Сортировать',
  'ra.action.select_all': 'Выбрать все',
  'ra.action.select_row': 'Выбрать эту строку',
  'ra.sort.sort_by': 'Сортировать %{order}',
  'ra.sort.ASC': 'по возрастанию',
  'ra.sort.DESC': 'по убыванию',
  // Where the same English means something else
  'resources.dealers.fields.name': 'Имя',
  'resources.dealers.columns.name': 'Имя',
  'resources.dealers.filters.name': 'Имя',
  'resources.sources.fields.player': 'Плеер',
  'freeSpins.inputs.value': 'Сумма',
};
