export default {
  words: {
    'Limit Type': 'Тип лимита',
    'Limit Name': 'Название лимита',
    Template: 'Шаблон',
    'Empty operators': 'Без операторов',
    'The game type of the table.': 'Тип игры этого стола.',
    "Always its table's.": 'Всегда как у его стола.',
    // Tabs, bets and amounts
    Min: 'Мин.',
    Max: 'Макс.',
    Chips: 'Фишки',
    Straight: 'Номер',
    Split: 'Сплит',
    Street: 'Стрит',
    Corner: 'Каре',
    Line: 'Сикслайн',
    Dozen: 'Дюжина',
    Column: 'Колонка',
    'Even money': 'Равные шансы',
    Banker: 'Банкир',
    Tie: 'Ничья',
    Pairs: 'Пары',
    Seat: 'Бокс',
    Behind: 'Ставка за игроком',
    'Perfect pairs': 'Идеальные пары',
    Ante: 'Анте',
    Bonus: 'Бонус',
    '%{label} min': '%{label}, мин.',
    '%{label} max': '%{label}, макс.',
    'Chip %{n}': 'Фишка %{n}',
    roulette: 'рулетка',
    baccarat: 'баккара',
    blackjack: 'блэкджек',
    poker: 'покер',
    // Why a limit is refused
    'Settings must be configured': 'Нужно задать суммы',
    'There must be at least one chip': 'Нужна хотя бы одна фишка',
    'There are two chips of %{n}': 'Две фишки номиналом %{n}',
    '%{label} %{n} has more decimals than %{code} has (%{n2})':
      '%{label}: в %{n} больше знаков после запятой, чем у %{code} (%{n2})',
    '%{label} %{n} is above %{label2} %{n2}': '«%{label}» (%{n}) больше, чем «%{label2}» (%{n2})',
    '%{label} %{n} is ambiguous: write %{n2} or %{n3}':
      '%{label}: запись %{n} неоднозначна, напишите %{n2} или %{n3}',
    'These are %{label} bets, but the table plays %{label2}':
      'Это ставки для игры «%{label}», а на столе — «%{label2}»',
    'The template already has this currency for this table':
      'В шаблоне уже есть эта валюта для этого стола',
    'A template makes only Default limits': 'Шаблон создаёт только лимиты Default',
    'Choose a filter: Remove All never removes every limit':
      'Задайте фильтр: «Удалить все» не удаляет все лимиты разом',
    '%{name} has no limits to export': 'У оператора %{name} нет лимитов для экспорта',
    '%{name} has no limits for these tables, currencies and types':
      'У оператора %{name} не заданы лимиты для этих столов, валют и типов',
    // Warnings
    'The chips cannot make %{label} %{n}': 'Из этих фишек не собрать %{n} (%{label})',
    "%{label} %{n} is below the Default limit's %{n2}":
      '«%{label}» (%{n}) меньше, чем в лимите Default (%{n2})',
    '%{label} is %{worth}, but %{label2} has %{usual}':
      '«%{label}» — это %{worth}, тогда как %{label2} даёт %{usual}',
    'The smallest chip': 'Наименьшая фишка',
    'The largest chip': 'Наибольшая фишка',
    'the saved limit': 'сохранённый лимит',
    'the EUR limit': 'лимит в EUR',
    'the %{label} default': 'типовой лимит (%{label})',
    'The %{label} bet has no limit of its own': 'У ставки «%{label}» нет собственного лимита',
    '"%{name}" is not one of the usual %{label} bets':
      '"%{name}" — необычная ставка для игры «%{label}»',
    'The tab "%{name}" is not one of the usual four, so its amounts are not checked':
      'Вкладка "%{name}" не из четырёх обычных, поэтому её суммы не проверяются',
    'These settings lack the usual tabs, so their amounts are not checked':
      'В этих настройках нет обычных вкладок, поэтому суммы не проверяются',
    'The limits that you are copying from count as extra, and are removed.':
      'Лимиты, с которых вы копируете, считаются лишними и будут удалены.',
    '%{code} 100 (%{worth}) becomes %{code2} 100 (%{worth2}), because Copy does not convert. Derive does.':
      '100 %{code} (%{worth}) превратятся в 100 %{code2} (%{worth2}): копирование не конвертирует. Для этого есть пересчёт.',
    'The multiplier of %{code}, %{n}, is over three times off the rate, %{n2}.':
      'Множитель для %{code} (%{n}) отличается от курса (%{n2}) более чем втрое.',
    // What the server refuses
    '%{type} %{code} limit of %{operator} on %{table}':
      'лимит %{type} в %{code} оператора %{operator} на столе %{table}',
    'There is already a %{label}': 'Уже есть %{label}',
    'There is already a %{label}, and %{n} more of these limits exist':
      'Уже есть %{label} и ещё таких лимитов: %{n}',
    'Limits are edited in the template. Unselect template to edit limits manually':
      'Лимиты редактируются в шаблоне. Уберите шаблон, чтобы править их вручную',
    'The template has no row for table %{n} in %{code}':
      'В шаблоне нет строки для стола %{n} в %{code}',
    'The template has no limits for any of your tables':
      'В шаблоне нет лимитов ни для одного из ваших столов',
    'With several source %{label}, each is copied to itself, and %{name} is not among them':
      'Если источников несколько (%{label}), каждый копируется сам в себя, а %{name} среди них нет',
    tables: 'столы',
    currencies: 'валюты',
    'limit types': 'типы лимитов',
    'Limits cannot be copied between games: %{table} plays %{field}, but %{table2} plays %{field2}':
      'Нельзя копировать лимиты между играми: %{table} — %{field}, а %{table2} — %{field2}',
    'The multiplier of %{code} must be a number above 0':
      'Множитель для %{code} должен быть числом больше 0',
    'These operators have no %{code} limits for these tables and types':
      'У этих операторов нет лимитов в %{code} для этих столов и типов',
    '%{name} has no %{code} limits for these tables and types':
      'У %{name} нет лимитов в %{code} для этих столов и типов',
    'The %{label} has other tabs than table, min, max and chips, whose numbers may not be money':
      'Помимо четырёх обычных вкладок, %{label} содержит другие, и числа в них могут не быть суммами',
    '%{n} has more digits than can be stored exactly':
      'В числе %{n} больше разрядов, чем можно сохранить точно',
    'One call may touch at most %{n} limits. Do this in smaller parts.':
      'За один раз можно затронуть лимитов: не более %{n}. Выполните по частям.',
  },
};
