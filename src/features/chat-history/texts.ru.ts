export default {
  chatHistory: {
    uid: 'UID %{uid}',
    export: 'Экспорт в CSV',
    exported: 'Выгружено записей в CSV: %{n}',
    nothingToExport: 'Нет данных для экспорта',
  },
};
