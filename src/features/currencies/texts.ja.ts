export default {
  currencies: {
    import: 'xml/json をインポート',
    follows: '基準通貨のレート × 倍率。',
    stale: 'この自動レートは%{days}日以上更新されていません',
    addToAggregator: 'SoftSwiss 通貨に追加',
  },
  currencyImport: {
    title: '%{list}のインポート',
    formats:
      'ECBレート、ISO 4217 リスト、RubyMoney JSON、または単純な XML・JSON・CSV・.xlsx のリスト。',
    choose: 'ファイルを選択',
    chooseAnother: '別のファイルを選択',
    outcomes: {
      rejected: 'エラー',
      changed: '変更',
      new: '新規',
    },
    rejected: '%{smart_count}件がエラーです。ファイルを修正して、もう一度選択してください。',
    largeMoves: '%{smart_count}件のレートが20%を超えて変動します。',
    readByServer:
      'ファイルはサーバー側で読み込まれるため、結果がこのプレビューと異なる場合があります。',
    progress: '%{total}件中%{done}件を保存',
    stopped:
      'インポートは %{code} で停止しました：%{cause}（%{total}件中%{done}件を保存）。残りを送るには、もう一度インポートしてください。',
  },
  softswissCurrencies: { import: 'xml/json ファイルをインポート' },
};
