export default {
  'bulk.keysOrFilter': 'Укажите либо "keys", либо "filter"',
  'bulk.setOrRemove': 'Укажите либо "set" хотя бы с одним полем, либо "remove": true',
  'bulk.badKeys': '"keys" должно быть списком хотя бы с одним ключом',
  'bulk.emptyFilter': 'Фильтр пуст, под него попали бы все записи',
  'bulk.badFilter': 'Фильтр "%{name}" неизвестен или пуст',
  'bulk.tooMany': 'За один раз можно изменить не больше %{limit} записей',
  'bulk.noUndo':
    'Вместе с последствиями это изменение слишком велико для отката. Внесите его по частям',
  'bulk.noCreate': 'Здесь нельзя создать: %{noun}',
  'bulk.noUpdate': 'Здесь нельзя изменить: %{noun}',
  'bulk.noRemove': 'Здесь нельзя удалить: %{noun}',
  'bulk.readOnly': 'Поле «%{field}» нельзя задать',
  'bulk.password':
    'Поле «%{field}» существующей записи можно изменить только в её форме, так как это не откатить',
  'bulk.secret':
    'Менять секреты при импорте или массовом изменении может только тот, кому разрешено их видеть',
  'bulk.claimedTwice': 'В поле «%{field}» указано %{value}, но это же назначено и другой записи',
  'import.refused': 'Ничего не импортировано. %{cause}',
  'import.inColumn': 'Столбец «%{name}»: %{cause}',
  'import.badColumns':
    '"columns" должно быть объектом JSON, где каждому заголовку отвечает поле или null',
  'import.badWords':
    '"words" должно быть объектом JSON, где каждому английскому слову отвечает список текстов',
  'import.unknownColumns':
    'Для столбцов %{names} не найдено полей. Переименуйте их или сопоставьте в "columns"',
  'import.sameField': 'Столбцы «%{first}» и «%{second}» оба задают поле «%{field}»',
  'import.noColumns': 'В файле нет столбцов, которые можно импортировать',
  'import.repeatedKey': 'Строка %{line} относится к той же записи (%{noun})',
  'import.badId': 'Новая запись может сохранить только id от 1 до %{limit}',
  'import.twinsId': 'Id %{id} занят другой записью (%{noun})',
  'import.newIds': 'Id в этих строках заняты, поэтому записи получат новые: %{lines}',
  'import.losesSecret': 'Поле «%{field}» потеряло бы хранящийся в нём секрет. Измените его в форме',
  'import.manyPasswords': 'В одном файле можно задать не больше %{limit} паролей',
  'cell.value': '«%{value}»: %{cause}',
  'cell.notYesOrNo': 'не «да» и не «нет»',
  'cell.noChoice': 'не входит в список: %{names}',
  'cell.noRecord': 'такой записи нет (%{noun})',
  'cell.severalNamed': 'подходит к нескольким записям. Напишите одно из: %{names}',
  'cell.unclearList':
    'может быть одним элементом или несколькими. Запишите список в JSON, например [1, 2]',
  'cell.notJson': 'не читается как JSON: %{cause}',
  'cell.notObject': 'не является объектом JSON',
};
