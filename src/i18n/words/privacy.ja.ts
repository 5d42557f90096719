export default {
  words: {
    Messages: 'メッセージ',
    Mentions: '言及',
    Flags: 'フラグ',
    'Audit entries': '監査エントリ',
    'Blanked audit entries': '消去された監査エントリ',
  },
  'erasure.needsReason': '消去には理由（X-Reason）が必要です',
  'erasure.onHold': 'このプレイヤーは %{user} が保全しています。先に保全を解除してください',
  'erasure.unknown': 'このプレイヤーについて保存されているものはありません',
  'erasure.allTables': '保全と消去ができるのは、すべてのテーブルを担当するユーザーだけです',
  'erasure.holdReason': '保全には理由が必要です',
  'erasure.heldAlready': 'このプレイヤーは %{user} がすでに保全しています',
  'erasure.notHeld': 'このプレイヤーは保全されていません',
};
