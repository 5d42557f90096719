import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Id, JsonObject } from '../core/schema';

/** What a game asks for by key. Case counts in a key, as it does in the games' code. */
export default defineResource({
  name: 'terms',
  page: '/localization',
  wire: { path: '/localization/terms' },
  schema: Type.Object({
    id: Id,
    key: Type.String(),
    group: Type.Optional(Type.String()),
    english: Type.Optional(
      Type.String({ description: "A new term's English text.", writeOnly: true }),
    ),
    texts: JsonObject({ description: 'Its translations, by language code.' }),
  }),
  fields: {
    english: { createOnly: true, verbatim: true, editor: 'multiline' },
    texts: { computed: true },
  },
  list: {
    columns: ['key', 'group'],
    filters: [
      { name: 'search', field: 'key' },
      'group',
      { name: 'missing', field: 'id', label: 'Missing in language', multiple: true },
    ],
    sort: ['key', 'ASC'],
  },
  select: { label: 'key' },
});
