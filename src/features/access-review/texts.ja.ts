export default {
  accessReview: {
    users: 'ユーザーとその権限',
    filters: {
      verb: 'できる操作',
      page: '対象ページ',
      user: 'ユーザー',
    },
    roles: 'ロール',
    lastSignIn: '最終ログイン',
    secondFactor: '第2要素',
    never: 'なし',
    show: '表示',
    rightsOf: '%{name} ができること',
    byRole: 'ロール「%{role}」による権限',
    byOwnPages: '組み込みロールまたは個別のページによる権限',
    bySignOn: '%{role}（グループ経由）',
    pages: '%{count} ページ',
    only: {
      operators: 'オペレーターを限定: %{listed}',
      tables: 'テーブルを限定: %{listed}',
    },
    nothing: 'なし',
    disabled: 'このユーザーは無効のため、何もできません。',
    nobody: '該当するユーザーはいません',
  },
};
