export default {
  later: {
    open: 'Schedule…',
    schedule: 'Schedule',
    ask: 'Ask for approval',
    unsaved: 'Nothing changes until it is approved.',
    weekend: 'Next weekend',
    undo: {
      runAt: 'Run at',
      revertAt: 'Revert at',
    },
    close: {
      runAt: 'Close at',
      revertAt: 'Open again at',
    },
    pause: {
      runAt: 'Pause at',
      revertAt: 'Resume at',
    },
    blank: {
      runAt: 'Empty: at once',
      revertAt: 'Empty: it stays',
    },
    yourTime: 'Your time: %{time}',
    incomplete: 'Enter a whole date and time',
    past: 'This time has passed. Times are in UTC',
    backwards: 'It must come after the first time',
    request: 'Request #%{id}',
    marks: {
      waiting: 'A change to this waits for approval',
      scheduled: 'A change to this is scheduled',
      reverting: 'A change to this will be reverted',
      keeps: 'If you change it here, the revert may leave it as it is.',
      outdates: 'Saving here can make it stale.',
    },
  },
};
