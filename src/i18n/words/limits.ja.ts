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
  },
};
