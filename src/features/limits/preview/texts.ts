export default {
  limitsPreview: {
    apply: 'Apply',
    back: 'Back',
    planning: 'Working out what would change…',
    applying: 'Saving…',
    uploading: 'Uploading… %{percent}%',
    unsaved: 'Nothing is saved until you apply.',
    renewed: 'The data changed since the preview, so nothing was saved. Here is the new preview.',
    nothing: 'Nothing would change.',
    noLimitChanges: 'No limit would change.',
    counts: { created: 'To create', updated: 'To change', removed: 'To remove' },
    outcomes: { created: 'Create', updated: 'Change', removed: 'Remove' },
    unchanged:
      '%{count} limit already holds these values. |||| %{count} limits already hold these values.',
    kept: '%{count} limit holds other values and is kept, because Rewrite existing is off. |||| %{count} limits hold other values and are kept, because Rewrite existing is off.',
    missing:
      '%{count} target is skipped, because the source has no limit for it. |||| %{count} targets are skipped, because the source has no limit for them.',
    warned: '%{count} limit has a warning. |||| %{count} limits have a warning.',
    unlisted:
      '%{count} more limit is counted above but not listed. |||| %{count} more limits are counted above but not listed.',
    acknowledge: 'I have read this and want to go on',
    typeCount: 'Type %{count} to confirm',
    removalIsFinal:
      '%{smart_count} limit will be removed. |||| %{smart_count} limits will be removed.',
    changes: 'Changes',
    expandAll: 'Show all values',
    collapseAll: 'Hide values',
    limits: '%{count} limit |||| %{count} limits',
    operators: '%{count} operators',
    tables: '%{count} tables',
    andMore: 'and %{count} more',
    none: 'none',
    name: 'Name',
    template: 'Template',
  },
};
