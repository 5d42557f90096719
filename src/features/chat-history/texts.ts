export default {
  chatHistory: {
    backwards: 'This is before the start',
    uid: 'UID %{uid}',
    export: 'Export to CSV',
    exported: 'Exported %{n} records to CSV',
    nothingToExport: 'No data to export',
  },
};
