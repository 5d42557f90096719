export default {
  limitsCompare: {
    title: 'Compare limits',
    withOperator: 'With an operator',
    withTemplate: 'Or with a template',
    swap: 'Swap the sides',
    prompt:
      'Choose an operator, and another operator or a template, to see where their limits differ.',
    none: 'There is no difference.',
    same: '%{count} limit is the same. |||| %{count} limits are the same.',
    only: 'Show only',
    kinds: { different: 'Other values', missing: 'Only %{other}', extra: 'Only %{own}' },
    differences: 'Differences',
    limit: 'Limit',
    amount: 'Amount',
    noLimit: 'Not set',
    moreAmounts: '%{count} more',
    changes: '%{own} gets the limits of %{other}',
    removeExtra: 'Also remove the limits that only %{own} has',
    match: 'Make these the same',
    matchTicked: 'Make %{count} the same',
  },
};
