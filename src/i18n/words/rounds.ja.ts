export default {
  'round.unknown': 'ラウンドID %{id} のログはありません',
  'round.tooLarge':
    'このラウンドIDのログは%{limit}件または%{size} MBを超えています。期間を短くしてください。',
  'round.tooOften':
    'このラウンドIDは%{limit}を超えるテーブルまたは時間帯で使われています。期間を短くしてください。',
};
