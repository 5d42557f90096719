export default {
  words: {
    'Evidence packs': '証拠パック',
    'Round ID': 'ラウンドID',
    'With notes for staff': 'スタッフ用メモを含む',
  },
  'evidence.noOperator': 'プレイヤーはオペレーターごとに異なるため、オペレーターも指定してください',
  'evidence.longPeriod': 'パックの期間は最長%{limit}日です',
  'evidence.tooLarge':
    'この期間の記録は%{limit}件または%{size} MBを超えています。期間を短くしてください。',
  'round.unknown': 'ラウンドID %{id} のログはありません',
  'round.tooLarge':
    'このラウンドIDのログは%{limit}件または%{size} MBを超えています。期間を短くしてください。',
  'round.tooOften':
    'このラウンドIDは%{limit}を超えるテーブルまたは時間帯で使われています。期間を短くしてください。',
};
