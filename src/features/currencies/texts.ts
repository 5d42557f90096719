export default {
  currencies: {
    import: 'Import xml/json',
    follows: 'The base currency’s rate × the multiplier.',
    stale: 'This Auto rate is more than %{days} days old',
    addToAggregator: 'Add to SoftSwiss Currencies',
  },
  currencyImport: {
    title: 'Import %{list}',
    formats:
      'ECB rates, the ISO 4217 list, RubyMoney JSON, or a plain list in XML, JSON, CSV or .xlsx.',
    choose: 'Choose a file',
    chooseAnother: 'Choose another file',
    apply: 'Import',
    outcomes: {
      rejected: 'Rejected',
      changed: 'Changed',
      new: 'New',
      skipped: 'Skipped',
      unchanged: 'Unchanged',
    },
    code: 'Code',
    details: 'Details',
    rejected:
      '%{smart_count} entry is rejected. Correct the file and choose it again. |||| %{smart_count} entries are rejected. Correct the file and choose it again.',
    largeMoves:
      '%{smart_count} rate moves by more than 20%. |||| %{smart_count} rates move by more than 20%.',
    readByServer: 'The server reads the file itself, so its result may differ from this preview.',
    progress: 'Saved %{done} of %{total}',
    stopped:
      'The import stopped at %{code}: %{cause} (%{done} of %{total} saved). Import again to send what is left.',
  },
  softswissCurrencies: { import: 'Import xml/json file' },
};
