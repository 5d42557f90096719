export default {
  words: {
    Suspended: '停止中',
    'Previous secret': '以前のシークレット',
    'Previous secret valid until': '以前のシークレットの有効期限',
    'Secret rotated': 'シークレット更新日時',
    'Overlap in hours': '併用期間（時間）',
  },
  'operator.needsReason': 'オペレーターを停止する理由を X-Reason ヘッダーで指定してください',
  'operator.suspended': '%{operator} は停止中のため、新たに付与できません',
  'operator.grantWaits': '%{operator} が再開されるまで待機します',
  'operator.noOverlap': 'このオペレーターに以前のシークレットはありません',
  'operator.secretEnded':
    '無効になったシークレットが復活してしまいます。代わりにシークレットをもう一度更新してください',
  'operator.cutsOverlap':
    '前回の更新前のシークレットは直ちに無効になります。オペレーターがもう使っていないことを確認してください',
  'operator.sameName': '%{name} という名前のオペレーターがすでにあります',
  'operator.sameWallet':
    '%{field}が %{operator} のものと同じです。新しいオペレーターの資金がそのウォレットに送られます',
  'operator.passingLimits':
    'コピー元のリミットのうち%{count}件には、未実行の申請または予定された復元があります。コピーは現在の金額のままになります',
  'operator.tooLargeToUndo':
    'リミットが多いため、一度に元に戻すことはできません。リミットを削除してからオペレーターを削除してください',
  'ready.suspended': '停止中です',
  'ready.wallet': 'ウォレットの 4 つのアドレスはすべて設定済みです',
  'ready.walletLacks': '未設定のアドレス: %{field}',
  'ready.badAddress': '%{field}: %{cause}',
  'ready.secret': 'シークレットがあります',
  'ready.noSecret': 'シークレットがありません',
  'ready.copy': 'バックオペレーターの名前、シークレット、アドレスは一致しています',
  'ready.noCopy': 'バックオペレーターがありません。「すべて同期」で追加されます',
  'ready.staleCopy':
    'バックオペレーターの名前、シークレットまたはアドレスが異なります。「すべて同期」で直ります',
  'ready.limits': 'ロビーのすべてのテーブルに Default リミットがあります',
  'ready.noTables': 'ロビーにテーブルがありません',
  'ready.limitsLack': 'Default リミットのないロビーのテーブル（%{count}）: %{names}',
  'ready.rates': 'リミットの通貨に、レートが古いものや未設定のものはありません',
  'ready.ratesLack': '未設定、または %{days} 日より古いレート: %{names}',
  'ready.providers': '設定済みのプロバイダーにはすべてキーがあります',
  'ready.noProviders': 'プロバイダーが未設定のため、キーは不要です',
  'ready.noKey': '%{provider} の設定にキーがありません',
  'wallet.notSet': '未設定です',
  'wallet.reached': '%{who} に接続できます',
  'wallet.notFound':
    '%{who} に接続できましたが、404 が返されました。パスを確認してください（POST のみ受け付けるウォレットもあります）',
};
