export default {
  chatHistory: {
    uid: 'UID %{uid}',
    export: 'CSVにエクスポート',
    exported: '%{n}件をCSVにエクスポートしました',
    nothingToExport: 'エクスポートするデータがありません',
  },
};
