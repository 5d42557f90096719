export default {
  sources: {
    proxy: 'ID %{id}、ポート %{port}',
    croupierInterface: 'ディーラー画面',
    noInterface: 'なし',
  },
};
