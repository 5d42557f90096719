export default {
  words: {
    'Block reason': 'ブロックの理由',
    'Chat queue': 'チャット対応待ち',
    'Saved replies': '定型文',
    'saved reply': '定型文',
    'Blocked until': 'ブロック終了日時',
  },
  'queue.gone': 'このプレイヤーはもう返信を待っていません',
  'queue.taken': 'このプレイヤーは %{user} が担当しています',
  'queue.strayMessage': 'このテーブルでのこのプレイヤーのメッセージではありません',
  'block.endPassed': 'ブロックの終了日時は未来の日時にしてください',
  'block.endOfNone': 'ブロック解除では終了日時を指定できません',
};
