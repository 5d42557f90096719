export default {
  welcome: {
    title: 'ようこそ',
    loading: 'データを読み込んでいます。まもなく移動します…',
    none: 'お使いのロールに対応するスタートページはまだありません。',
  },
};
