export default {
  // react-admin's own texts
  'ra.action.sort': '並べ替え',
  'ra.action.select_all': 'すべて選択',
  'ra.action.select_row': 'この行を選択',
  'ra.sort.sort_by': '%{order}に並べ替え',
  'ra.sort.ASC': '昇順',
  'ra.sort.DESC': '降順',
  // Where the same English means something else
  'resources.dealers.fields.name': '名前',
  'resources.dealers.columns.name': '名前',
  'resources.dealers.filters.name': '名前',
  'resources.sources.fields.player': '動画プレーヤー',
  'freeSpins.inputs.value': '金額',
};
