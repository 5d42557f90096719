export default {
  accessReview: {
    users: 'Users and their rights',
    filters: {
      verb: 'Can',
      page: 'On page',
      user: 'User',
    },
    roles: 'Roles',
    lastSignIn: 'Last sign-in',
    secondFactor: 'Second factor',
    never: 'Never',
    show: 'Show',
    rightsOf: 'What %{name} can do',
    byRole: 'Given by the role %{role}',
    byOwnPages: 'Given by their built-in role or their own pages',
    bySignOn: '%{role} (by group)',
    pages: '%{count} page |||| %{count} pages',
    only: {
      operators: 'Only operators: %{listed}',
      tables: 'Only tables: %{listed}',
    },
    nothing: 'none',
    disabled: 'This user is disabled, and can do nothing.',
    nobody: 'Nobody matches',
  },
};
