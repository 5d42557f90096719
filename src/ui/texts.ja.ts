export default {
  ui: {
    product: 'Pitboss',
    cancel: 'キャンセル',
    closeDialog: 'ダイアログを閉じる',
    dismiss: '閉じる',
    notifications: '通知',
    reason: '理由（任意）',
    reasonHint: '監査ログに記録されます',
    addReason: '理由を追加',
    chooseFile: '.csv ファイルを選択',
    select: { open: '開く', close: '閉じる', clear: 'クリア', noOptions: '選択肢がありません' },
    copied: 'クリップボードにコピーしました',
    copyFailed: 'ブラウザーがコピーを許可しませんでした',
  },
};
