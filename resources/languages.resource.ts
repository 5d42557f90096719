import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Id } from '../core/schema';
import { isLockedCode, LANGUAGE_CODE } from '../domain/localization/wire';

export default defineResource({
  name: 'languages',
  page: '/localization',
  wire: { path: '/localization/languages', paged: false },
  // Removal has a route of its own, which asks about the language's texts.
  calls: ['read', 'create', 'update'],
  schema: Type.Object({
    id: Id,
    name: Type.String({ maxLength: 60 }),
    code: Type.String({
      pattern: LANGUAGE_CODE.source,
      'x-message': 'The %{field} field must be a language code, such as de or pt-BR',
    }),
    translated: Type.Integer({ description: 'How many terms have a text in it.' }),
    terms: Type.Integer({ description: 'How many terms there are.' }),
    helpTexts: Type.Integer(),
  }),
  fields: {
    name: { unique: true },
    code: { unique: true },
    translated: { computed: true },
    terms: { computed: true },
    helpTexts: { computed: true },
  },
  locked: ({ code }) => isLockedCode(code) && 'English can be neither changed nor removed',
  list: { columns: ['name', 'code'] },
});
