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
    storage: {
      free: '%{free} GB are free.',
      size: 'The database holds %{used} GB.',
      growth: 'The data grows by %{perDay} GB a day.',
      days: 'At that rate the space lasts about %{count} day. |||| At that rate the space lasts about %{count} days.',
      today: 'At that rate the space lasts less than a day.',
      growing: 'The database is growing quickly',
      setRoom:
        'To be warned before it is full, set PITBOSS_DATABASE_ROOM_GB to the space that it has.',
      disk: {
        title: 'The disk is running out of space',
        advice:
          'Keep chat and logs for fewer days (PITBOSS_RETENTION_DAYS), move backups elsewhere, or enlarge the disk.',
      },
      database: {
        title: 'The database is running out of space',
        advice:
          'Keep chat and logs for fewer days (PITBOSS_RETENTION_DAYS), or enlarge its disk and raise PITBOSS_DATABASE_ROOM_GB.',
      },
    },
    firstSteps: 'First steps',
    intro: 'Each step ticks itself off.',
    progress: '%{done} of %{all} done.',
    done: 'Done',
    start: 'Start',
    hide: 'Hide',
    steps: {
      operators: {
        title: 'Add an operator',
        why: 'The casino brand whose players come to your tables.',
      },
      tables: {
        title: 'Add a table',
        why: 'Give it an ID, a name and a game type.',
      },
      sources: {
        title: 'Add a source',
        why: 'The studio equipment that feeds a table. Link it to yours.',
      },
      limits: {
        title: 'Set betting limits',
        why: 'One for each operator, table and currency. The defaults are filled in.',
      },
      dealers: {
        title: 'Add a dealer',
        why: 'Choose their tables, and print their badge.',
      },
      users: {
        title: 'Add a colleague',
        why: 'With a sign-in each, the audit log shows who did what.',
      },
      game: {
        title: 'Connect the game back end',
        why: 'Set PITBOSS_GAME_URL and PITBOSS_PLATFORM_KEY, and restart. See docs/integration.md.',
      },
    },
  },
};
