export default {
  words: {
    'Dealer Sessions': 'ディーラーセッション',
    'Dealer sessions': 'ディーラーセッション',
    session: 'セッション',
    Dealing: 'ディール中',
    Nobody: '不在',
    Gap: '記録なし',
    Cause: '原因',
    'No answer': '応答なし',
    'Not reported': '報告なし',
    'Not watched': '監視停止中',
    'Dealer ID': 'ディーラー ID',
    Disable: '無効にする',
    Enable: '有効にする',
    'Disable %{name}?': '%{name} を無効にしますか？',
    'They can no longer sign in at a table.': 'テーブルにログインできなくなります。',
    'Handover notes': '引き継ぎメモ',
  },
  'resources.dealer-sessions.fields.kind': '着席状況',
  'resources.dealer-sessions.columns.kind': '着席状況',
  'resources.dealer-sessions.filters.kind': '着席状況',
  'setUp.noPlatformKey':
    'PITBOSS_PLATFORM_KEY が未設定のため、コマンドは署名なしで送信され、ゲームバックエンドは Pitboss から読み取れません',
  'handover.newer':
    '%{user} が新しいメモを書きました。内容を確認してから、もう一度保存してください',
};
