export default {
  dealers: {
    ongoing: 'Ongoing',
    allTables: 'All tables',
    barcodePlaceholder: '0-*',
    chooseRole: 'Choose Dealer or Viewer',
    chooseTable: 'Choose at least one table',
    tablesFailed: 'The tables could not be loaded: %{cause}',
    uploadFailed: 'Failed to upload photo',
    noPhotoPath: 'The server did not say where the photo is',
    badge: 'Badge',
    print: 'Print',
    dealer: 'Dealer',
    viewer: 'Viewer',
    barcode: 'Barcode %{code}',
    noBarcode: 'This dealer has no barcode. Edit the dealer to give one.',
    badBarcode: 'A barcode can hold only Latin letters, digits and punctuation.',
  },
};
