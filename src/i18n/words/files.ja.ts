export default {
  words: {
    'Line %{n}: %{field}': '%{n}行目：%{field}',
    'The file is empty': 'ファイルが空です',
    'The file has no rows': 'ファイルに行がありません',
    'The file has no limits': 'ファイルにリミットがありません',
    'The file has no terms': 'ファイルに用語がありません',
    'The file is larger than %{n} MB': 'ファイルが %{n} MB を超えています',
    'The file is neither XML nor JSON': 'ファイルが XML でも JSON でもありません',
    'The file is damaged, or is not text in UTF-8, UTF-16 or Windows-1252':
      'ファイルが破損しているか、UTF-8、UTF-16、Windows-1252 のテキストではありません',
    'The file has more rows than one import can carry. Split it in two or more':
      '1回のインポートで扱える行数を超えています。ファイルを分割してください',
    'The file reader could not be started. Reload the page and try again.':
      'ファイルの読み込みを開始できませんでした。ページを再読み込みしてお試しください。',
    'A file may have at most %{n} rows': '1ファイルは%{n}行までです',
    'The header has no column %{name}': 'ヘッダーに列 %{name} がありません',
    'The header has the column "%{name}" twice': 'ヘッダーで列 "%{name}" が重複しています',
    'The header has %{n} columns, but this row has %{n2}':
      'ヘッダーは%{n}列ですが、この行は%{n2}列です',
    'A row needs %{n} columns, but this row has %{n2}': '%{n}列必要ですが、この行は%{n2}列です',
    'A quotation mark is not closed, or text follows the closing one':
      '引用符が閉じていないか、閉じた後に文字があります',
    'This row stands above the header': 'この行はヘッダーより上にあります',
    'Column %{n} has a value but no heading': '%{n}列目に値がありますが、見出しがありません',
    'The key is empty': 'キーが空です',
    'The key "%{name}" is already on line %{n}': 'キー "%{name}" は%{n}行目にすでにあります',
    // Currencies
    'The file lists no currencies. Each needs a "code", and a "name" or "toEUR"':
      'ファイルに通貨がありません。各通貨に "code" と、"name" または "toEUR" が必要です',
    'It has no code': 'コードがありません',
    'It repeats line %{n}': '%{n}行目と重複しています',
    'Line %{n} gives %{code} other values': '%{n}行目の %{code} と値が異なります',
    'A new currency needs a rate': '新しい通貨にはレートが必要です',
    "Its rate follows %{code}, so the file's is not used":
      'レートは %{code} に連動するため、ファイルの値は使われません',
    'Its rate follows %{code}': 'レートは %{code} に連動します',
    // Limits
    'line %{n}': '%{n}行目',
    'The currency is empty': '通貨が空です',
    'The column %{name} is not imported.': '列 %{name} はインポートされません。',
    'The header has no amount, such as table.min':
      'ヘッダーに table.min のような金額の列がありません',
    // Uploads
    'The file name "%{name}" %{label}': 'ファイル名 "%{name}"：%{label}',
    'The directory "%{name}" %{label}': 'ディレクトリ "%{name}"：%{label}',
    'has an empty part': '空の部分があります',
    'holds a control character': '制御文字が含まれています',
    'may not start or end with a dot or a space': '先頭と末尾にピリオドや空白は使えません',
    'may not hold any of %{signs}': '次の文字は使えません：%{signs}',
    'is longer than %{n} characters': '%{n}文字を超えています',
    '"%{name}" is not a kind of file that can be published. Use one of: %{formats}':
      '"%{name}" は公開できない種類のファイルです。使用できる形式：%{formats}',
  },
};
