export default {
  alarms: {
    title: 'アラーム',
    count: '未対応のアラーム：%{count}件',
    unread: 'アラームを読み込めません',
    none: '該当するアラームはありません',
    state: '状態',
    since: '%{time} から %{span}',
    by: '%{time} に %{user} が対応',
    go: '移動',
    nobody: 'コンソールの外にはアラームが通知されません。',
    defaults: 'ここに行がない場合、問題が次の時間続くとアラームになります。',
    acknowledge: '対応する',
    ask: 'このアラームに対応しますか？',
    note: 'メモ（任意）',
    states: {
      active: '継続中',
      all: 'すべて',
      open: '未対応',
      acknowledged: '対応中',
      cleared: '解消',
    },
  },
};
