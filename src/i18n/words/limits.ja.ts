export default {
  words: {
    'Table min': 'テーブル最小',
    'Table max': 'テーブル最大',
    'Largest payout': '最大配当',
    'Table max from (€)': 'テーブル最大の下限（€）',
    'Table max to (€)': 'テーブル最大の上限（€）',
    'Drift from EUR over (%)': 'EURとの乖離（%超）',
    'As of': '基準日時',
  },
};
