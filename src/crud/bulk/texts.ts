export default {
  selection: {
    title: 'Selected rows',
    row: 'Select %{name}',
    page: 'Select this page',
    clear: 'Clear the selection',
    all: 'Select all %{count}',
    allMatching: 'Select all %{count} that match',
    allSelected: 'All %{count} that match are selected',
    filterFirst: 'To select more of the %{count} at once, filter the list',
    editTitle: 'Edit %{count} record |||| Edit %{count} records',
    removeTitle: 'Remove %{count} record |||| Remove %{count} records',
    addField: 'Add a field to change',
    othersStay: 'The other fields stay as they are',
    replacedWhole: 'The whole value is replaced in each record',
    emptyClears: 'A field that you leave empty is cleared',
    unchanged: '%{count} record stays as it is. |||| %{count} records stay as they are.',
  },
  importer: {
    button: 'Import',
    title: 'Import: %{name}',
    about:
      'A row whose %{key} exists changes that record, in the columns that the file has. Any other row creates one. If one row is bad, nothing is imported.',
    template: 'Template',
    unknown: 'These columns were not recognized. Choose a field for each, or leave it out.',
    known: '%{count} column was recognized |||| %{count} columns were recognized',
    leaveOut: 'Leave out',
    leaveOutRest: 'Leave out the rest',
    unused: 'These columns are not used: %{names}',
    badRows:
      'Nothing was imported. Mend this row, and choose the file again. |||| Nothing was imported. Mend these %{count} rows, and choose the file again.',
    cause: 'Cause',
  },
};
