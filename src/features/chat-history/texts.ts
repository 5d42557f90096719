export default {
  chatHistory: {
    uid: 'UID %{uid}',
    export: 'Export to CSV',
    exportedWorkbook: 'Exported to Excel',
    exported: 'Exported %{n} records to CSV',
    nothingToExport: 'No data to export',
  },
};
