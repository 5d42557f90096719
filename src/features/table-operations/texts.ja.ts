export default {
  tableOperations: {
    select: '%{name} を選択',
    selectPage: 'このページのテーブルをすべて選択',
    open: {
      selected: '選択分をオープン',
      title: '%{smart_count}件のテーブルをオープン',
      done: 'オープン済み',
    },
    close: {
      selected: '選択分をクローズ',
      title: '%{smart_count}件のテーブルをクローズ',
      done: 'クローズ済み',
    },
    unready: '%{smart_count}件のテーブルはプレイヤーを受け入れる準備ができていません。',
    requested: '%{total}件中%{done}件を実行または申請',
    summary: '%{total}件中%{done}件を確認',
    failed: '未確認',
    notSent: '未送信',
    sending: '送信中',
    retry: '残りを再試行',
    finish: '完了',
    cancelRound: {
      button: 'ラウンド取消',
      title: '進行中のラウンドを取り消しますか？',
      text: 'テーブル %{name}（ID: %{tableId}）のラウンドを取り消します。この操作は元に戻せません。',
      named:
        'テーブル %{name}（ID: %{tableId}）のラウンド %{roundId} を取り消します。この操作は元に戻せません。',
      none: 'テーブル %{name}（ID: %{tableId}）に進行中のラウンドはありません。始まったばかりの場合は、この画面を閉じてやり直してください。',
      keep: 'ゲームを続ける',
      doneTitle: 'ラウンドを取り消しました',
      done: 'テーブル %{name}（ID: %{tableId}）のラウンドを取り消しました。',
      failed: 'ラウンドの取り消しに失敗しました：%{cause}',
    },
  },
};
