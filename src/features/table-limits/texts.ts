export default {
  tableLimits: {
    form: 'Limits to check',
    check: 'Check',
    lacking: 'Still to choose: %{names}',
    prompt: 'Select operator, table and currency to check limits',
    loading: 'Loading..',
    none: 'Table has no limits',
    noDefault: 'There is no Default limit: only VIP players have limits here.',
  },
};
