export default {
  ui: {
    product: 'Pitboss',
    cancel: 'キャンセル',
    dismiss: '閉じる',
    notifications: '通知',
    reason: '理由（任意）',
    reasonHint: '監査ログに記録されます',
    addReason: '理由を追加',
    chooseFile: '.csv ファイルを選択',
    copied: 'クリップボードにコピーしました',
    copyFailed: 'ブラウザーがコピーを許可しませんでした',
  },
};
