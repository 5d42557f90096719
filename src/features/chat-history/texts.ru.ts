export default {
  chatHistory: {
    uid: 'UID %{uid}',
    export: 'Экспорт в CSV',
    exportedWorkbook: 'Выгружено в Excel',
    exported: 'Выгружено записей в CSV: %{n}',
    nothingToExport: 'Нет данных для экспорта',
  },
};
