import { Type } from 'typebox';
import { Role } from '../core/access';
import { confirmationProblem, passwordProblem } from '../core/password';
import { defineResource } from '../core/resource';
import { Choice, Id, Switch } from '../core/schema';

export const ROLE_LABELS = new Map([
  [Role.Admin, 'Admin'],
  [Role.User, 'User'],
  [Role.GameProvider, 'Game Provider'],
  [Role.Partner, 'Partner'],
  [Role.GameProviderExtended, 'Game Provider Extended'],
  [Role.AdminChatManager, 'Admin Chat Manager'],
]);

const Password = (title: string, more = {}) =>
  Type.Optional(Type.String({ title, format: 'password', ...more }));

export default defineResource({
  name: 'users',
  menu: { label: 'Users', group: 'access', icon: 'ManageAccounts', order: 1 },
  adminWrites: true,
  schema: Type.Object({
    id: Id,
    username: Type.String({
      minLength: 2,
      maxLength: 25,
      pattern: '^[^\\p{C}\\p{Default_Ignorable_Code_Point}]*$',
      'x-message': 'The %{field} field may not hold invisible characters',
    }),
    email: Type.Optional(Type.String({ format: 'email', maxLength: 254 })),
    password: Password('Password'),
    passwordConfirm: Password('Password confirmation', { writeOnly: true }),
    type: Choice(ROLE_LABELS, {
      title: 'Role',
      description: 'A User has the roles and pages on the Access tab: at first, none.',
      default: Role.User,
    }),
    disabled: Type.Optional(
      Type.Boolean({
        description: 'Ends their sign-ins at once, and allows no more.',
        default: false,
      }),
    ),
    loginConfirmation: Switch('Confirm login by e-mail', false),
    requireTotp: Type.Optional(
      Type.Boolean({
        title: 'Require authenticator codes',
        description: 'Whoever has no authenticator sets one up at the next sign-in.',
        default: false,
      }),
    ),
    hasTotp: Type.Boolean({ title: 'Authenticator' }),
    lastSignIn: Type.Optional(Type.String({ title: 'Last sign-in', format: 'date-time' })),
    ssoSubject: Type.Optional(
      Type.String({
        title: 'Sign-on subject',
        description: 'The ID that the sign-on provider knows them by. They then need no password.',
        maxLength: 255,
      }),
    ),
    ssoIssuer: Type.Optional(Type.String({ title: 'Sign-on provider' })),
    roles: Type.Optional(Type.Array(Type.Integer())),
    signOnRoles: Type.Optional(Type.Array(Type.String(), { title: 'Roles by group' })),
    allowedPages: Type.Optional(
      Type.Array(
        Type.String({
          maxLength: 100,
          pattern: '^/[^/]',
          'x-message': 'Each of the %{field} must be a path, such as /sources',
        }),
        { title: 'Pages', maxItems: 200, default: [] },
      ),
    ),
    tables: Type.Optional(Type.Array(Type.Integer())),
    partners: Type.Optional(Type.Array(Type.Integer())),
  }),
  fields: {
    username: { unique: true },
    requireTotp: { extra: true },
    disabled: { extra: true },
    hasTotp: { computed: true, extra: true, editor: 'none' },
    lastSignIn: { computed: true, extra: true, editor: 'none' },
    ssoSubject: { verbatim: true, extra: true },
    ssoIssuer: { verbatim: true, extra: true, editor: 'none' },
    roles: { reference: 'roles', extra: true, tab: 'Access', shownWhen: { type: [Role.User] } },
    signOnRoles: { computed: true, extra: true, editor: 'none' },
    tables: {
      reference: 'tables',
      editor: 'tree',
      tab: 'Tables',
      shownWhen: { type: [Role.GameProvider, Role.GameProviderExtended, Role.User] },
    },
    partners: {
      reference: 'operators',
      editor: 'tree',
      tab: 'Partners',
      shownWhen: { type: [Role.Partner, Role.User] },
    },
    allowedPages: {
      tab: 'Access',
      listsPages: true,
      meanings: { absent: 'All pages', empty: 'No pages' },
      shownWhen: { type: [Role.User] },
    },
  },
  unique: ['ssoIssuer', 'ssoSubject'],
  rules: [
    ({ password, passwordConfirm, ssoSubject }, { creating, inForm }) => ({
      password: (creating && !ssoSubject) || password ? passwordProblem(password ?? '') : undefined,
      passwordConfirm:
        inForm || passwordConfirm ? confirmationProblem(password, passwordConfirm) : undefined,
    }),
    ({ loginConfirmation, email }) =>
      loginConfirmation && !email
        ? { email: 'The Email field is required to confirm login by e-mail' }
        : {},
  ],
  actions: {
    'end-sign-ins': {
      label: 'End sign-ins',
      icon: 'Logout',
      route: 'POST /users/:id/end-sign-ins',
      confirm: 'End all sign-ins of %{name}?',
      hint: 'They are logged out everywhere, and can sign in again.',
      done: 'Sign-ins ended',
    },
    'reset-authenticator': {
      label: 'Reset authenticator',
      icon: 'PhonelinkErase',
      route: 'POST /users/:id/reset-authenticator',
      when: ({ hasTotp }) => Boolean(hasTotp),
      confirm: 'Reset the authenticator of %{name}?',
      hint: 'Its codes and the recovery codes stop working, and all their sign-ins end. Be sure of who is asking for this.',
      done: 'Authenticator reset',
    },
  },
  list: {
    columns: [
      { field: 'username', label: 'User name' },
      { field: 'email', label: 'E-mail' },
      'type',
      { field: 'disabled', name: 'status', label: 'Status' },
      'lastSignIn',
    ],
    filters: ['username', 'email', { name: 'role', field: 'type' }],
    sortable: ['username', 'email', 'type'],
    sort: ['username', 'ASC'],
  },
  select: { label: 'username' },
  palette: ['username', 'email'],
});
