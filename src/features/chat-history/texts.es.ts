export default {
  chatHistory: {
    uid: 'UID %{uid}',
    export: 'Exportar a CSV',
    exportedWorkbook: 'Exportado a Excel',
    exported: 'Registros exportados a CSV: %{n}',
    nothingToExport: 'No hay datos que exportar',
  },
};
