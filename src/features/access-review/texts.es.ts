export default {
  accessReview: {
    users: 'Usuarios y sus permisos',
    filters: {
      verb: 'Puede',
      page: 'En la página',
      user: 'Usuario',
    },
    roles: 'Roles',
    lastSignIn: 'Último inicio de sesión',
    secondFactor: 'Segundo factor',
    never: 'Nunca',
    show: 'Mostrar',
    rightsOf: 'Qué puede hacer %{name}',
    byRole: 'Concedido por el rol %{role}',
    byOwnPages: 'Concedido por su rol integrado o por sus propias páginas',
    bySignOn: '%{role} (por grupo)',
    pages: '%{count} página |||| %{count} páginas',
    only: {
      operators: 'Solo los operadores: %{listed}',
      tables: 'Solo las mesas: %{listed}',
    },
    nothing: 'ninguno',
    disabled: 'Este usuario está desactivado y no puede hacer nada.',
    nobody: 'Nadie coincide',
  },
};
