import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Id } from '../core/schema';

/** One cell of the grid. Each is a record, so that people on different languages never collide. */
export default defineResource({
  name: 'translations',
  page: '/localization',
  calls: [],
  schema: Type.Object({
    id: Id,
    termId: Type.Integer({ title: 'Term' }),
    languageId: Type.Integer({ title: 'Language' }),
    text: Type.String(),
  }),
  fields: {
    termId: { reference: 'terms' },
    languageId: { reference: 'languages' },
    text: { verbatim: true, editor: 'multiline' },
  },
  list: { columns: ['termId', 'languageId', 'text'] },
  select: { label: 'text' },
});
