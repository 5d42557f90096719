import { Type } from 'typebox';
import { POSTER_FOLDER } from '../domain/published/folders';
import { defineResource } from '../core/resource';
import { Id } from '../core/schema';

export default defineResource({
  name: 'config',
  menu: { label: 'Configs', group: 'system', icon: 'Settings', order: 1 },
  wire: { update: 'POST', body: 'multipart' },
  schema: Type.Object({
    id: Id,
    key: Type.String({ minLength: 3 }),
    type: Type.Integer(),
    value: Type.Unknown(),
    pictureDefault: Type.Optional(
      Type.String({ title: 'Default picture', description: 'Its path is saved as "logo".' }),
    ),
    isEditable: Type.Optional(
      Type.Boolean({
        title: 'Editable',
        description: 'Saved without this, it can never be changed or removed.',
        default: true,
      }),
    ),
  }),
  fields: {
    key: { unique: true },
    pictureDefault: {
      upload: { into: 'value.logo' },
      shownWhen: { key: ['default_table_settings'] },
    },
  },
  pictures: ({ key, value }) => {
    const isBarePath = typeof value === 'string' && value.includes(POSTER_FOLDER);
    return key === 'default_poster' ? [isBarePath ? 'value' : 'value.poster'] : [];
  },
  // An existing back end may spell false as 0 or as text.
  locked: ({ isEditable }) =>
    [false, 0, 'false', '0'].some((no) => no === isEditable) &&
    'This config is not editable, so it can be neither changed nor removed',
  list: {
    columns: [{ field: 'id', label: '_ID' }, 'key', 'type', 'value'],
    sortable: ['id', 'key', 'type'],
    pageSize: 10,
  },
  select: { label: 'key' },
});
