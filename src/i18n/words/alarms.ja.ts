export default {
  'alarm.secondThreshold': 'これにはすでにしきい値があります。そちらを変更してください',
  'alarm.missing': 'そのアラームは存在しません',
  'alarm.taken': 'このアラームには %{user} がすでに対応しています',
  'alarm.engine': 'ステータスを取得できません。%{cause}',
  'alarm.croupiers': 'ディーラーを取得できません。%{cause}',
  'alarm.frozen':
    'ゲームバックエンドは応答していますが、どのテーブルでもラウンドが終了していません',
  'alarm.aggregator': 'アグリゲーター %{url} が応答しません',
  'alarm.stuck': '%{name}（%{tableId}）がラウンド %{round} で止まっています',
  'alarm.croupier': '%{name}（%{tableId}）がディーラー不在のままオープンしています',
  'alarm.stillOpen': '%{name}（%{tableId}）はクローズを指示されましたが、オープンしています',
  'alarm.stillClosed': '%{name}（%{tableId}）はオープンを指示されましたが、クローズしています',
  'alarm.mail':
    'メールを送信できませんでした。確認コードや再設定用のリンクが届かない可能性があります。原因：%{cause}',
  'alarm.grantsStuck': '%{label}：付与が届かないまま待機しています',
  'alarm.grantsUnknown':
    '%{label}：届いたかどうか不明な付与があります。プロバイダーに確認して確定してください',
  'alarm.rates': '古い自動レートが%{count}件あります。最も古いのは %{day} の %{code} です',
  'alarm.disk': 'ディスクの空き容量が残り%{free} GBです',
  'alarm.diskAdvice':
    'チャットとログの保存日数（PITBOSS_RETENTION_DAYS）を減らすか、バックアップを別の場所に移すか、ディスクを拡張してください',
  'alarm.database': 'データベースの空き容量が残り%{free} GBです',
  'alarm.databaseAdvice':
    'チャットとログの保存日数（PITBOSS_RETENTION_DAYS）を減らすか、ディスクを拡張してPITBOSS_DATABASE_ROOM_GBを引き上げてください',
  'alarm.daysLeft': 'データは1日に%{perDay} GB増えており、このペースでは残り%{days}日です',
  'alarm.growing':
    'データベースは%{used} GBで、1日に%{perDay} GB増えています。いっぱいになる前に警告を受けるには、使える容量をPITBOSS_DATABASE_ROOM_GBに設定してください',
  'alarm.signIn':
    '%{user} のログインが%{failures}回連続で失敗しました。最後の接続元は %{address} です',
  words: {
    Alarms: 'アラーム',
    'Alarm Thresholds': 'アラームのしきい値',
    'alarm threshold': 'アラームのしきい値',
    Kind: '種類',
    Seconds: '秒数',
    'Game back end': 'ゲームバックエンド',
    'Stuck round': 'ラウンドの停止',
    'No dealer': 'ディーラー不在',
    'Not as ordered': '指示と不一致',
    Grants: '付与',
    'Stale rates': '古いレート',
    Disk: 'ディスク',
    'A round needs at least 10 seconds': 'ラウンドには10秒以上が必要です',
    'Harm flag': '危害フラグ',
    'Failed sign-ins': 'ログインの失敗',
    Channel: 'チャネル',
    Needed: '必要',
    'Not needed': '不要',
    'For the alarms. Left empty, one is needed unless the name says Automatic.':
      'アラーム用です。空欄の場合、名前に Automatic がなければ必要とみなします。',
    'Left empty, it holds for all the others.': '空欄の場合、他のすべてに適用されます。',
    'How long the trouble must last before the alarm is raised.':
      '問題がこの時間続くとアラームが発生します。',
  },
};
