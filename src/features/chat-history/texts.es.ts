export default {
  chatHistory: {
    uid: 'UID %{uid}',
    export: 'Exportar a CSV',
    exported: 'Registros exportados a CSV: %{n}',
    nothingToExport: 'No hay datos que exportar',
  },
};
