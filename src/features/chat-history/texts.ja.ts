export default {
  chatHistory: {
    uid: 'UID %{uid}',
    export: 'CSVにエクスポート',
    exportedWorkbook: 'Excel にエクスポートしました',
    exported: '%{n}件をCSVにエクスポートしました',
    nothingToExport: 'エクスポートするデータがありません',
  },
};
