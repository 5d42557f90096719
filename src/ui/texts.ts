export default {
  ui: {
    product: 'Pitboss',
    cancel: 'Cancel',
    dismiss: 'Dismiss',
    notifications: 'Notifications',
    reason: 'Reason (optional)',
    reasonHint: 'Kept in the Audit Log',
    addReason: 'Add a reason',
    chooseFile: 'Choose a .csv file',
    copied: 'Copied to clipboard',
    copyFailed: 'The browser did not allow copying',
  },
};
