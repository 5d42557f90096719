export default {
  limitsTemplates: {
    save: 'テンプレートを保存',
    limits: 'リミット',
    add: 'リミットを追加',
    remove: 'リミットを削除',
    newLimit: '新しいリミット',
    empty: 'このテンプレートにはまだリミットがありません',
    choose: 'テーブル、ゲームタイプ、通貨を選ぶと初期値を読み込みます',
    row: 'テンプレートにあり',
    newRow: 'テンプレートにあり（金額変更）',
    noRow: 'テンプレートになし',
    rowsWithheld:
      'サーバーからこのテンプレートのリミットが返されなかったため、ここでは編集できません',
  },
};
