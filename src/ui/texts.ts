export default {
  ui: {
    product: 'Pitboss',
    cancel: 'Cancel',
    dismiss: 'Dismiss',
    notifications: 'Notifications',
    copied: 'Copied to clipboard',
    copyFailed: 'The browser did not allow copying',
  },
};
