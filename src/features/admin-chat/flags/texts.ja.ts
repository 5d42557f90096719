export default {
  flags: {
    kind: '種類',
    message: 'メッセージ',
    player: 'プレイヤー',
    table: 'テーブル',
    time: '時刻',
    outcome: '対応結果',
    note: 'メモ',
    kinds: {
      harm: '危害のおそれ',
      abuse: '暴言',
      cheating: '不正',
    },
    states: {
      open: '未対応',
      closed: '対応済み',
    },
    outcomes: {
      contacted: 'プレイヤーと話しました',
      referred: 'オペレーターに引き継ぎました',
      noted: '対応は不要です',
      mistaken: '誤検知です',
    },
    close: 'フラグを閉じる',
    closeOf: 'フラグを閉じる: %{name}',
    also: 'このプレイヤーの他のフラグも閉じる (%{n})',
    onlyRecords: 'プレイヤーにもオペレーターにも何も送信されません。',
    matched: 'フレーズ: %{phrase}',
    gone: 'メッセージは削除されました',
    none: 'フラグはありません',
    try: 'メッセージを試す',
  },
};
