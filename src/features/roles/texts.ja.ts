export default {
  roles: {
    page: 'ページ',
    rights: '権限',
    verbs: {
      view: '閲覧',
      create: '作成',
      edit: '編集',
      remove: '削除',
      export: 'エクスポート',
      reveal: 'シークレット表示',
      approve: '承認',
    },
    hint: 'テーブルを閉じるなどのコマンドは「編集」、付与は「作成」に当たります。「シークレット表示」はシークレットを表示します。ユーザーとロールを変更できるのは管理者だけです。',
    none: '権限なし',
    more: '%{pages} ほか %{count} 件',
  },
};
