export default {
  // react-admin's own texts
  'ra.action.sort': '並べ替え',
  'ra.action.select_all': 'すべて選択',
  'ra.action.select_row': 'この行を選択',
  'ra.sort.sort_by': '%{order}に並べ替え',
  'ra.sort.ASC': '昇順',
  'ra.sort.DESC': '降順',
  // Declared actions
  'resources.users.actions': {
    'end-sign-ins': {
      label: 'セッションを終了',
      confirm: '%{name} のセッションをすべて終了しますか？',
      hint: 'すべての端末でログアウトされます。再ログインは可能です。',
      done: 'セッションを終了しました',
    },
    'reset-authenticator': {
      label: '認証アプリをリセット',
      confirm: '%{name} の認証アプリをリセットしますか？',
      hint: '認証アプリのコードとリカバリーコードが無効になり、すべてのセッションが終了します。依頼者の本人確認を必ず行ってください。',
      done: '認証アプリをリセットしました',
    },
  },
  'resources.operators.actions.sync-all': {
    label: 'すべて同期',
    hint: '不足しているバックオペレーターを追加し、既存のものは名前・シークレット・URLを更新します',
  },
  // Where the same English means something else
  'resources.dealers.fields.name': '名前',
  'resources.dealers.columns.name': '名前',
  'resources.dealers.filters.name': '名前',
  'resources.sources.fields.player': '動画プレーヤー',
  'freeSpins.inputs.value': '金額',
};
