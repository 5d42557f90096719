import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Id } from '../core/schema';

/** It is a tab of Admin Chat. */
export default defineResource({
  name: 'saved-replies',
  noun: 'saved reply',
  page: '/admin-chat',
  schema: Type.Object({
    id: Id,
    name: Type.String({ maxLength: 60 }),
    message: Type.String({ minLength: 2, maxLength: 250 }),
  }),
  fields: { name: { unique: true } },
  list: {
    columns: ['name', 'message'],
    filters: ['name', 'message'],
    sortable: ['name'],
    sort: ['name', 'ASC'],
  },
});
