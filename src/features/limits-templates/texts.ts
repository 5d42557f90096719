export default {
  limitsTemplates: {
    save: 'Save Template',
    limits: 'Limits',
    add: 'Add limit',
    remove: 'Remove limit',
    newLimit: 'New limit',
    empty: 'This template has no limits yet',
    choose: 'Choose a table, a game type and a currency to load the default settings',
    row: 'In the template',
    newRow: 'In the template, with new amounts',
    noRow: 'Not in the template',
    rowsWithheld: "The server did not send this template's limits, so it cannot be edited here",
  },
};
