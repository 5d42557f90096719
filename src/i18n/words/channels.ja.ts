export default {
  words: {
    'Alarm Channels': 'アラームの通知先',
    channel: 'チャネル',
    Webhook: 'Webhook',
    "The webhook's URL, or e-mail addresses parted by commas.":
      'Webhook の URL、またはカンマ区切りのメールアドレスです。',
    'Signing secret': '署名シークレット',
    Kinds: 'アラームの種類',
    'Empty: all kinds': '空欄: すべての種類',
    'All kinds': 'すべての種類',
    'Minutes between reminders': '再通知の間隔（分）',
    'Approval requests': '承認申請',
    Enabled: '有効',
    'Last delivery': '最後の送信',
    Delivered: '配信済み',
    'Send a test': 'テストを送信',
    'The test was sent': 'テストを送信しました',
  },
  'channel.mailboxes':
    'アドレスには、メールアドレスをカンマ区切りで %{most} 件まで入力してください',
  'channel.secret': '署名シークレットは whsec_ に続けて 24〜64 バイトを base64 で入力してください',
  'channel.idle': 'チャネルはアラームと承認申請の少なくとも一方を受け取る必要があります',
  'channel.refused': '%{cause}。アドレスを確認してください',
  'channel.signedRefused': '%{cause}。アドレスと署名シークレットを確認してください',
  'channel.onlySaved':
    'SMTP_URL にメールサーバーが設定されていないため、メールはデータフォルダーに保存されただけです',
  'channel.someRefused': 'メールサーバーが %{count} 件のアドレスを拒否しました',
  'channel.failing': 'チャネル %{name} にメッセージが届きません。%{cause}',
  'address.notWhole': 'ユーザー名、空白、# のない https:// アドレスにしてください',
};
