export default {
  users: {
    allPages: 'All pages',
    chosenPages: 'Only the pages enabled below',
    besides:
      'Besides their roles, they may do everything but approve on these pages, and see their secrets.',
    narrow: {
      tables: 'With none chosen, they work with all tables.',
      partners: 'With none chosen, they work with all operators.',
    },
    enabled: 'Enabled',
    disabled: 'Disabled',
    status: {
      active: 'Active',
      disabled: 'Disabled',
      hasTotp: 'Authenticator on',
      requireTotp: 'Authenticator required',
    },
    ownAccount: 'This is your own account: you will be logged out.',
  },
};
