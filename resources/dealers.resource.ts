import { Optional, Type } from 'typebox';
import { randomGroups } from '../core/random';
import { defineResource } from '../core/resource';
import { Flag, Id } from '../core/schema';

export default defineResource({
  name: 'dealers',
  menu: { label: 'Dealers', group: 'dealers', icon: 'Badge', order: 1 },
  scope: { table: 'tables' },
  schema: Type.Object({
    id: Id,
    name: Type.String({ minLength: 4, maxLength: 25 }),
    shortName: Optional(Type.String({ title: 'Nick Name', maxLength: 15 })),
    password: Type.String({ minLength: 4, maxLength: 10 }),
    authCode: Optional(
      Type.String({
        title: 'Barcode',
        minLength: 4,
        maxLength: 10,
        pattern: '^[ -~]*$',
        'x-message': 'The %{field} field takes only Latin letters, digits and punctuation',
      }),
    ),
    uid: Type.String({ maxLength: 64 }),
    photo: Optional(Type.String()),
    manager: Optional(Flag({ title: 'Dealer' })),
    viewer: Optional(Flag()),
    alltables: Optional(Type.Boolean({ title: 'All tables', default: false })),
    multichat: Optional(Type.Boolean({ default: false })),
    tables: Optional(Type.Array(Type.Integer())),
    disabled: Optional(Type.Boolean({ default: false })),
  }),
  fields: {
    uid: { createOnly: true, unique: true, generate: () => randomGroups(8) },
    password: { secret: true, verbatim: true },
    authCode: { unique: true, secret: true },
    tables: { reference: 'tables', shownWhen: { alltables: [false, null] } },
    disabled: { extra: true },
  },
  actions: {
    disable: {
      label: 'Disable',
      icon: 'PersonOff',
      confirm: 'Disable %{name}?',
      hint: 'They can no longer sign in at a table.',
      when: ({ disabled }) => !disabled,
      change: () => ({ disabled: true }),
    },
    enable: {
      label: 'Enable',
      icon: 'HowToReg',
      when: ({ disabled }) => Boolean(disabled),
      change: () => ({ disabled: false }),
    },
  },
  pictures: () => ['photo'],
  rules: [
    ({ manager, viewer }) =>
      Boolean(manager) === Boolean(viewer) ? { manager: 'Choose either Dealer or Viewer' } : {},
  ],
  list: {
    columns: [
      'name',
      'disabled',
      'uid',
      'shortName',
      'password',
      'manager',
      'viewer',
      'tables',
      'authCode',
      'photo',
    ],
    filters: [
      'name',
      { name: 'shortName', field: 'shortName', label: 'Nick name' },
      'uid',
      'password',
      { name: 'disabled', field: 'disabled', extra: true },
    ],
    sortable: ['name', 'uid', 'shortName'],
    pageSize: 10,
  },
  select: { label: 'name', mark: 'disabled' },
  palette: ['name', 'shortName'],
});
