export default {
  chatHistory: {
    backwards: '開始より前になっています',
    uid: 'UID %{uid}',
    export: 'CSVにエクスポート',
    exported: '%{n}件をCSVにエクスポートしました',
    nothingToExport: 'エクスポートするデータがありません',
  },
};
