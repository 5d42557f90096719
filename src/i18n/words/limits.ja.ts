export default {
  words: {
    'Limit Type': 'リミットタイプ',
    'Limit Name': 'リミット名',
    Template: 'テンプレート',
    'Empty operators': 'オペレーターなし',
    'The game type of the table.': 'テーブルのゲームタイプです。',
    "Always its table's.": '常にテーブルと同じです。',
    // Tabs, bets and amounts
    Min: '最小',
    Max: '最大',
    Chips: 'チップ',
    Straight: 'ストレート',
    Split: 'スプリット',
    Street: 'ストリート',
    Corner: 'コーナー',
    Line: 'ライン',
    Dozen: 'ダズン',
    Column: 'コラム',
    'Even money': 'イーブンマネー',
    Banker: 'バンカー',
    Tie: 'タイ',
    Pairs: 'ペア',
    Seat: 'シート',
    Behind: 'ベットビハインド',
    'Perfect pairs': 'パーフェクトペア',
    Ante: 'アンティ',
    Bonus: 'ボーナス',
    '%{label} min': '%{label} 最小',
    '%{label} max': '%{label} 最大',
    'Chip %{n}': 'チップ %{n}',
    roulette: 'ルーレット',
    baccarat: 'バカラ',
    blackjack: 'ブラックジャック',
    poker: 'ポーカー',
    // Why a limit is refused
    'Settings must be configured': '金額を設定してください',
    'There must be at least one chip': 'チップが1つ以上必要です',
    'There are two chips of %{n}': '%{n} のチップが重複しています',
    '%{label} %{n} has more decimals than %{code} has (%{n2})':
      '%{label}：%{n} は %{code} の小数桁数（%{n2}）を超えています',
    '%{label} %{n} is above %{label2} %{n2}': '%{label}（%{n}）が%{label2}（%{n2}）を超えています',
    '%{label} %{n} is ambiguous: write %{n2} or %{n3}':
      '%{label}：%{n} はあいまいです。%{n2} または %{n3} と入力してください',
    'These are %{label} bets, but the table plays %{label2}':
      'これは%{label}のベットですが、テーブルは%{label2}です',
    'The template already has this currency for this table':
      'テンプレートには、このテーブルのこの通貨がすでにあります',
    'A template makes only Default limits': 'テンプレートで作成できるのは Default リミットのみです',
    'Choose a filter: Remove All never removes every limit':
      'フィルターを指定してください。「すべて削除」で全リミットは削除できません',
    '%{name} has no limits to export': '%{name} にはエクスポートするリミットがありません',
    '%{name} has no limits for these tables, currencies and types':
      '%{name} には、これらのテーブル・通貨・タイプのリミットが設定されていません',
    // Warnings
    'The chips cannot make %{label} %{n}': 'このチップでは%{label}の %{n} を作れません',
    "%{label} %{n} is below the Default limit's %{n2}":
      '%{label}（%{n}）が Default リミットの %{n2} を下回っています',
    '%{label} is %{worth}, but %{label2} has %{usual}':
      '%{label}は %{worth} 相当ですが、%{label2}では %{usual} です',
    'The smallest chip': '最小のチップ',
    'The largest chip': '最大のチップ',
    'the saved limit': '保存済みのリミット',
    'the EUR limit': 'EUR のリミット',
    'the %{label} default': '%{label}の初期値',
    'The %{label} bet has no limit of its own': '「%{label}」ベットには個別のリミットがありません',
    '"%{name}" is not one of the usual %{label} bets':
      '"%{name}" は%{label}の通常のベットではありません',
    'The tab "%{name}" is not one of the usual four, so its amounts are not checked':
      'タブ "%{name}" は通常の4つに含まれないため、金額はチェックされません',
    'These settings lack the usual tabs, so their amounts are not checked':
      'この設定には通常のタブがないため、金額はチェックされません',
    'The limits that you are copying from count as extra, and are removed.':
      'コピー元のリミットも余分とみなされ、削除されます。',
    '%{code} 100 (%{worth}) becomes %{code2} 100 (%{worth2}), because Copy does not convert. Derive does.':
      'コピーでは換算されないため、100 %{code}（%{worth}）が 100 %{code2}（%{worth2}）になります。換算には「通貨を換算」を使ってください。',
    'The multiplier of %{code}, %{n}, is over three times off the rate, %{n2}.':
      '%{code} の倍率 %{n} は、レート %{n2} との差が3倍を超えています。',
    // What the server refuses
    '%{type} %{code} limit of %{operator} on %{table}':
      '%{operator} の %{table} の %{type} %{code} リミット',
    'There is already a %{label}': '%{label}はすでに存在します',
    'There is already a %{label}, and %{n} more of these limits exist':
      '%{label}はすでに存在します（ほか%{n}件）',
    'Limits are edited in the template. Unselect template to edit limits manually':
      'リミットはテンプレートで編集します。手動で編集するにはテンプレートの選択を外してください',
    'The template has no row for table %{n} in %{code}':
      'テンプレートにテーブル %{n}（%{code}）の行がありません',
    'The template has no limits for any of your tables':
      'テンプレートに担当テーブルのリミットがありません',
    'With several source %{label}, each is copied to itself, and %{name} is not among them':
      'コピー元の%{label}が複数の場合はそれぞれ同じものにコピーされますが、%{name} はその中にありません',
    tables: 'テーブル',
    currencies: '通貨',
    'limit types': 'リミットタイプ',
    'Limits cannot be copied between games: %{table} plays %{field}, but %{table2} plays %{field2}':
      '異なるゲーム間ではリミットをコピーできません：%{table} は%{field}、%{table2} は%{field2}です',
    'The multiplier of %{code} must be a number above 0':
      '%{code} の倍率は0より大きい数値にしてください',
    'These operators have no %{code} limits for these tables and types':
      'これらのオペレーターには、該当するテーブルとタイプの %{code} リミットがありません',
    '%{name} has no %{code} limits for these tables and types':
      '%{name} には、該当するテーブルとタイプの %{code} リミットがありません',
    'The %{label} has other tabs than table, min, max and chips, whose numbers may not be money':
      '%{label}には通常の4つ以外のタブがあり、その数値は金額ではない可能性があります',
    '%{n} has more digits than can be stored exactly': '%{n} は桁数が多すぎて正確に保存できません',
    'One call may touch at most %{n} limits. Do this in smaller parts.':
      '一度に処理できるリミットは%{n}件までです。分けて実行してください。',
  },
};
