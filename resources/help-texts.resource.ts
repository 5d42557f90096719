import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Id } from '../core/schema';

/** A folder's page in one language. Its routes speak Markdown rather than JSON. */
export default defineResource({
  name: 'help-texts',
  page: '/localization',
  calls: [],
  schema: Type.Object({
    id: Id,
    folderId: Type.Integer({ title: 'Folder' }),
    languageId: Type.Integer({ title: 'Language' }),
    language: Type.String(),
    markdown: Type.String({ maxLength: 200_000 }),
  }),
  fields: {
    folderId: { reference: 'help-folders' },
    languageId: { reference: 'languages' },
    language: { from: 'languageId.name' },
    markdown: { verbatim: true },
  },
  list: { columns: ['folderId', 'language'] },
  select: { label: 'language' },
});
