import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Id, Rights } from '../core/schema';

export default defineResource({
  name: 'roles',
  menu: { label: 'Roles', group: 'access', icon: 'AdminPanelSettings', order: 2, needs: 'roles' },
  adminWrites: true,
  schema: Type.Object({
    id: Id,
    name: Type.String({ minLength: 2, maxLength: 60 }),
    description: Type.Optional(Type.String()),
    ssoGroups: Type.Optional(
      Type.Array(Type.String({ minLength: 1, maxLength: 500 }), {
        title: 'Sign-on groups',
        description: 'Single sign-on gives this role to the members of these groups.',
        maxItems: 100,
      }),
    ),
    rights: Type.Optional(Rights({ default: [] })),
  }),
  fields: { name: { unique: true } },
  list: {
    columns: ['name', 'description', 'rights', 'ssoGroups'],
    filters: ['name'],
    sortable: ['name'],
    sort: ['name', 'ASC'],
  },
  palette: ['name'],
});
