export default {
  words: {
    'Line %{n}: %{field}': 'Строка %{n}: %{field}',
    'The file is empty': 'Файл пуст',
    'The file has no rows': 'В файле нет строк',
    'The file has no limits': 'В файле нет лимитов',
    'The file has no terms': 'В файле нет терминов',
    'The file is larger than %{n} MB': 'Файл больше %{n} МБ',
    'The file is neither XML nor JSON': 'Файл не в формате XML или JSON',
    'The file is damaged, or is not text in UTF-8, UTF-16 or Windows-1252':
      'Файл повреждён или это не текст в UTF-8, UTF-16 либо Windows-1252',
    'The file has more rows than one import can carry. Split it in two or more':
      'В файле больше строк, чем вмещает один импорт. Разделите его на части',
    'The file reader could not be started. Reload the page and try again.':
      'Не удалось запустить чтение файла. Обновите страницу и повторите.',
    'A file may have at most %{n} rows': 'Строк в файле может быть не больше %{n}',
    'The header has no column %{name}': 'В заголовке нет столбца %{name}',
    'The header has the column "%{name}" twice': 'Столбец "%{name}" указан в заголовке дважды',
    'The header has %{n} columns, but this row has %{n2}':
      'Столбцов в заголовке: %{n}, а в этой строке: %{n2}',
    'A row needs %{n} columns, but this row has %{n2}':
      'Нужно столбцов: %{n}, а в этой строке: %{n2}',
    'A quotation mark is not closed, or text follows the closing one':
      'Кавычка не закрыта или после закрывающей идёт текст',
    'This row stands above the header': 'Эта строка стоит над заголовком',
    'Column %{n} has a value but no heading': 'В столбце %{n} есть значение, но нет заголовка',
    'The key is empty': 'Ключ пуст',
    'The key "%{name}" is already on line %{n}': 'Ключ "%{name}" уже есть в строке %{n}',
    // Currencies
    'The file lists no currencies. Each needs a "code", and a "name" or "toEUR"':
      'В файле нет валют. У каждой должны быть "code" и "name" либо "toEUR"',
    'It has no code': 'Нет кода',
    'It repeats line %{n}': 'Повторяет строку %{n}',
    'Line %{n} gives %{code} other values': 'В строке %{n} у %{code} другие значения',
    'A new currency needs a rate': 'Для новой валюты нужен курс',
    "Its rate follows %{code}, so the file's is not used":
      'Курс привязан к %{code}, поэтому курс из файла не используется',
    'Its rate follows %{code}': 'Курс привязан к %{code}',
    // Limits
    'line %{n}': 'строка %{n}',
    'The currency is empty': 'Не указана валюта',
    'The column %{name} is not imported.': 'Столбец %{name} не импортируется.',
    'The header has no amount, such as table.min': 'В заголовке нет ни одной суммы вроде table.min',
    // Uploads
    'The file name "%{name}" %{label}': 'Имя файла "%{name}": %{label}',
    'The directory "%{name}" %{label}': 'Папка "%{name}": %{label}',
    'has an empty part': 'есть пустая часть',
    'holds a control character': 'есть управляющий символ',
    'may not start or end with a dot or a space':
      'не может начинаться или заканчиваться точкой или пробелом',
    'may not hold any of %{signs}': 'нельзя использовать %{signs}',
    'is longer than %{n} characters': 'длиннее %{n} символов',
    '"%{name}" is not a kind of file that can be published. Use one of: %{formats}':
      'Файл такого типа, как "%{name}", опубликовать нельзя. Допустимы: %{formats}',
  },
};
