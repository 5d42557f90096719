export default {
  users: {
    chosenPages: '下で有効にしたページのみ',
    besides:
      'ロールに加えて、これらのページでは承認以外のすべての操作とシークレットの表示ができます。',
    narrow: {
      tables: '何も選ばない場合は、すべてのテーブルが対象です。',
      partners: '何も選ばない場合は、すべてのオペレーターが対象です。',
    },
    enabled: '有効',
    disabled: '無効',
    status: {
      active: '有効',
      hasTotp: '認証アプリ有効',
      requireTotp: '認証アプリ必須',
    },
    ownAccount: 'ご自身のアカウントです。ログアウトされます。',
  },
};
