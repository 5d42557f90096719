import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Choice, Id, JsonObject } from '../core/schema';
import { FOLDER_NAME, HELP_PATH, HELP_TYPES } from '../domain/localization/wire';

export default defineResource({
  name: 'help-folders',
  noun: 'folder',
  page: '/localization',
  wire: { path: `${HELP_PATH}/folders`, paged: false },
  calls: ['read', 'create', 'remove'],
  schema: Type.Object({
    id: Id,
    type: Choice(HELP_TYPES),
    gameFolder: Type.String({
      maxLength: 100,
      pattern: FOLDER_NAME.source,
      'x-message': 'The %{field} field takes Latin letters and digits, with - or _ between them',
    }),
    versions: JsonObject({ description: 'The version of each text in it, by language code.' }),
  }),
  fields: { versions: { computed: true } },
  unique: ['type', 'gameFolder'],
  list: { columns: ['type', 'gameFolder'], sort: ['gameFolder', 'ASC'] },
  select: { label: 'gameFolder', hint: 'type' },
});
