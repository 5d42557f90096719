export default {
  words: {
    Campaigns: 'キャンペーン',
    campaign: 'キャンペーン',
    'Budget (EUR)': '予算 (EUR)',
    'Spent (EUR)': '使用額 (EUR)',
    'Operator name': 'オペレーター名',
    'The first day on which it grants, in UTC.': '付与できる最初の日です (UTC)。',
    'The last day on which it grants, in UTC.': '付与できる最後の日です (UTC)。',
    'The End Date cannot be before the Start Date': '終了日を開始日より前にはできません',
    'Value per spin (EUR)': '1 スピンの価値 (EUR)',
    'Charged to campaign': '計上先キャンペーン',
    'Monthly report': '月次レポート',
  },
  'promotion.otherOperator': 'キャンペーン %{name} とは別のオペレーターが指定されています',
  'promotion.otherPromotion': 'この Tom Horn キャンペーンは別のキャンペーンに計上されています',
  'promotion.betLevel':
    'ベットレベルの費用はプロバイダーにしか分かりません。1 スピンの価値をユーロで指定してください (spinValueEUR)',
  'promotion.noRate':
    '%{code} にはレートがありません。1 スピンの価値をユーロで指定してください (spinValueEUR)',
  'promotion.changed': 'キャンペーンまたはレートが変更されました。もう一度送信してください',
  'promotion.notYet': 'キャンペーン %{name} は %{day} より前には付与できません',
  'promotion.ended': 'キャンペーン %{name} は %{day} より後には付与できません',
  'promotion.overBudget':
    '費用は %{cost} EUR ですが、キャンペーン %{name} の予算 %{budget} EUR の残りは %{left} EUR です。何も付与されていません',
  'promotion.belowSpent': '%{name} の予算は使用済みの %{spent} EUR より少なくできません',
  'promotion.stays':
    'キャンペーン %{name} には付与があるため削除できません。終了日を設定してください',
  'promotion.keepsOperator':
    'キャンペーン %{name} には付与があるため、オペレーターを変更できません',
  'cancel.noChips': 'フリーチップは取り消せません',
  'cancel.noRight': '%{provider} で取り消す権限がありません',
  'cancel.shared':
    'その Tom Horn キャンペーンには、このキャンペーンに計上されていないプレイヤーもいます',
  'cancel.restored': '取消が確認される前にバックアップが復元されました',
  'cancel.onItsWay': '送信中です。到着後に取り消されます',
  'cancel.underWay': '取消はすでに進行中です',
};
