export default {
  ui: {
    product: 'Pitboss',
    cancel: 'Cancel',
    closeDialog: 'Close dialog',
    dismiss: 'Dismiss',
    notifications: 'Notifications',
    reason: 'Reason (optional)',
    reasonHint: 'Kept in the Audit Log',
    addReason: 'Add a reason',
    chooseFile: 'Choose a .csv file',
    select: { open: 'Open', close: 'Close', clear: 'Clear', noOptions: 'No options' },
    copied: 'Copied to clipboard',
    copyFailed: 'The browser did not allow copying',
  },
};
