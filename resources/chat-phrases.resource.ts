import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Choice, Id } from '../core/schema';

/** The server checks a phrase's wildcards, so that the console need not download how. */
export default defineResource({
  name: 'chat-phrases',
  noun: 'phrase',
  menu: { label: 'Chat Phrases', group: 'chat', icon: 'Spellcheck', order: 4, needs: 'floor' },
  schema: Type.Object({
    id: Id,
    phrase: Type.String({
      description: 'Whole words. Wildcards: stem*, (one|other), a gap ...',
      maxLength: 500,
    }),
    kind: Choice({ harm: 'Harm', abuse: 'Abuse', cheating: 'Cheating', innocent: 'Exception' }),
    language: Type.Optional(Type.String({ maxLength: 20 })),
  }),
  fields: { phrase: { unique: true, editor: 'multiline' } },
  list: {
    columns: ['phrase', 'kind', 'language'],
    filters: ['phrase', 'kind', 'language'],
    sortable: ['phrase', 'kind', 'language'],
  },
  select: { label: 'phrase' },
});
