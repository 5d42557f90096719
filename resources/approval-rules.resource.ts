import { Type } from 'typebox';
import { RULES } from '../core/approvals';
import { defineResource } from '../core/resource';
import { Choice, Id } from '../core/schema';

export default defineResource({
  name: RULES,
  menu: { label: 'Approval Rules', group: 'access', icon: 'Rule', order: 4, needs: 'approvals' },
  adminWrites: true,
  schema: Type.Object({
    id: Id,
    page: Type.String({ maxLength: 100 }),
    verbs: Type.Array(Choice({ create: 'Create', edit: 'Edit', remove: 'Remove' }), {
      title: 'Changes',
      minItems: 1,
      uniqueItems: true,
    }),
    fromRows: Type.Optional(
      Type.Integer({
        title: 'From rows',
        description:
          "One person's changes within an hour count together. With neither this nor a value, every change is held.",
        minimum: 1,
        maximum: 1_000_000_000,
      }),
    ),
    fromEUR: Type.Optional(
      Type.Number({
        title: 'From value (EUR)',
        description:
          "The cost of an hour's grants, or a limit's new maximum. A change that has no such value is always held.",
        minimum: 0,
        maximum: 1e15,
      }),
    ),
  }),
  fields: { page: { listsPages: true } },
  list: { columns: ['id', 'page', 'verbs', 'fromRows', 'fromEUR'], sortable: ['id', 'page'] },
  select: { label: 'page' },
});
