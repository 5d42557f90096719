export default {
  chatHistory: {
    uid: 'UID %{uid}',
    export: 'Export to CSV',
    exported: 'Exported %{n} records to CSV',
    nothingToExport: 'No data to export',
  },
};
