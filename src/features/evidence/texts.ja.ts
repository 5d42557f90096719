export default {
  evidence: {
    button: '証拠',
    title: '証拠パック',
    about:
      '印刷できる英語の概要、元のログ、ハッシュを含むzipです。シークレットは含まれず、エクスポート権限のあるものだけが入ります。',
    players: 'パックに含めるプレイヤー',
    who: {
      all: 'すべてのプレイヤー',
      player: '%{operator} の %{player} のみ',
      operator: '%{operator} のプレイヤー',
    },
    othersLeftOut: '他のプレイヤーのID、名前、ログ、チャットは除外されます。',
    shared:
      'このパックには複数のオペレーターのプレイヤーが含まれます。オペレーターには送らないでください。',
    startDate: '開始日（UTC）',
    endDate: '終了日（UTC）',
    mostDays: '最長%{days}日',
    internal: 'スタッフ専用の情報（理由、フラグ、メモ）を含める',
    keepInside: 'このパックはオペレーターやプレイヤーに送らないでください。',
    save: 'パックを保存',
    making: 'パックを作成しています…',
    saved: '%{name} として保存しました',
    hash: 'SHA-256（監査ログにも記録されています）：',
    copyHash: 'ハッシュをコピー',
    inAudit: '監査ログで表示',
  },
};
