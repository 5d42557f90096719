export default {
  overview: {
    updated: 'Updated at %{time} UTC',
    leftOut: 'This could not be read. You may no longer have its page.',
    unknown: 'Unknown',
    on: 'On',
    off: 'Off',
    showAll: 'Show all %{count}',
    showFewer: 'Show fewer',
    noCards: 'The Overview sums up other pages, and you may open none of them.',
    handover: {
      title: 'Handover',
      none: 'No note yet.',
      write: 'Write a note',
      earlier: 'Earlier notes',
      note: 'Note',
      tableIds: 'Tables %{ids}',
      operatorIds: 'Operators %{ids}',
      newer: 'A newer note was written meanwhile:',
      open: 'Still open',
      alarms: 'Alarms',
      flags: 'Chat flags',
      closed: 'Closed tables',
      requests: 'Waiting requests',
    },
    tables: {
      title: 'Tables',
      count: {
        open: 'open',
        closed: 'closed',
        unknown: 'unknown',
      },
    },
    aggregators: {
      title: 'Aggregators',
      active: 'of %{all} active',
    },
    unlimited: {
      title: 'Tables without limits',
      some: 'No operator has a limit on these.',
      none: 'Every table has limits.',
      state: 'No limits',
    },
    rates: {
      title: 'Stale rates',
      some: 'Auto rates that are more than %{days} days old.',
      none: 'No Auto rate is more than %{days} days old.',
      noAuto: 'No currency has an Auto rate.',
    },
    grants: {
      title: 'Undelivered grants',
      some: 'Refused ones count for %{hours} hours.',
      none: 'No free spins or chips are waiting.',
      count: '%{count} grant |||| %{count} grants',
      noneOfThese: 'None is waiting on your pages.',
      only: 'Only these are counted: %{names}',
      campaigns: '%{count} campaign |||| %{count} campaigns',
    },
    changes: {
      title: 'Latest changes',
      none: 'Nothing has changed lately.',
    },
  },
  firstHour: {
    title: 'The first hour',
    intro:
      'A step ticks itself once it has worked. On the server, “pitboss doctor” checks the whole set-up.',
    progress: '%{done} of %{all} done.',
    done: 'Done',
    skipped: 'Skipped',
    skip: 'Skip this step',
    unskip: 'Take this step up again',
    hide: 'Hide the guide',
    show: 'Show the guide',
    records: {
      title: 'Move in, or create your records',
      todo: 'If you have an old back office, try this on the server before you create anything, and then run it without --dry-run.',
      create: 'Otherwise create the first record on each of these pages, in this order.',
      done: 'There are operators, tables, sources, limits and dealers.',
    },
    game: {
      title: 'Connect the game back end',
      todo: 'Add these to the server’s environment and restart it. Choose a key of at least 16 characters, and give the game back end the same one.',
      prove:
        'Its address is set. This step is done once it answers with the tables’ statuses and dealers.',
      done: 'The game back end has answered.',
    },
    mail: {
      title: 'Set up e-mail',
      todo: 'Reset links and requests for approval go out by e-mail. Add these to the server’s environment and restart it.',
      prove:
        'A mail server is set, but has accepted no e-mail yet. Create an alarm channel that sends e-mail, and test it.',
      done: 'The mail server has accepted an e-mail.',
    },
    signOn: {
      title: 'Set up single sign-on',
      todo: 'If your company has an OpenID Connect provider, register Pitboss there with the redirect URI %{uri}. Then add these to the server’s environment and restart it.',
      prove:
        'A provider is set, but nobody has signed in through it yet. Enter a role’s sign-on groups, and have one of their members sign in.',
      done: 'Someone has signed in through your provider.',
    },
    roles: {
      title: 'Give colleagues their roles',
      todo: 'Add a colleague as a user, and give them a role on the Access tab. Pitboss comes with roles that you can change.',
      done: 'A colleague has a role.',
    },
    rule: {
      title: 'Make a first approval rule',
      todo: 'Have a second person approve risky changes, such as those to limits. A rule needs two people who can approve, so first add another Admin or an approver.',
      done: 'There is an approval rule.',
    },
    backup: {
      title: 'Make a backup',
      todo: 'Run this on the server, as its user and with its settings, and then have it run every night. If you have set PITBOSS_SECRET_KEY, keep it apart from the backups.',
      done: 'A backup was completed.',
    },
  },
};
