export default {
  palette: {
    open: '移動…',
    title: 'ページまたはレコードへ移動',
    placeholder: '名前またはIDを入力',
    results: '検索結果',
    more: '%{page}でさらに表示',
    searching: '検索中…',
    count: '%{count} 件',
    none: '該当なし',
    failed: '%{what}を検索できませんでした: %{cause}',
    keys: { move: '選択', choose: '開く' },
  },
};
