import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Id } from '../core/schema';

const Day = (title: string, description: string) =>
  Type.Optional(Type.String({ title, description, format: 'date' }));

/** A budget that grants are charged to. Tom Horn's own campaigns are rows of the ledger instead. */
export default defineResource({
  name: 'campaigns',
  menu: { label: 'Campaigns', group: 'promotions', icon: 'Campaign', order: 0, needs: 'campaigns' },
  scope: { operator: 'operatorId' },
  schema: Type.Object({
    id: Id,
    name: Type.String({ maxLength: 200 }),
    operatorId: Type.Integer({ title: 'Operator' }),
    operatorName: Type.Optional(Type.String({ title: 'Operator name' })),
    budgetEUR: Type.Number({ title: 'Budget (EUR)', minimum: 0, maximum: 1e12, 'x-amount': true }),
    startDate: Day('Start Date', 'The first day on which it grants, in UTC.'),
    endDate: Day('End Date', 'The last day on which it grants, in UTC.'),
    spentEUR: Type.Optional(Type.Number({ title: 'Spent (EUR)' })),
  }),
  fields: {
    operatorId: { reference: 'operators' },
    operatorName: { from: 'operatorId.name' },
    spentEUR: { computed: true },
  },
  rules: [
    ({ startDate, endDate }) =>
      startDate && endDate && endDate < startDate
        ? { endDate: 'The End Date cannot be before the Start Date' }
        : {},
  ],
  list: {
    columns: ['id', 'name', 'operatorId', 'startDate', 'endDate', 'budgetEUR', 'spentEUR'],
    filters: ['name', 'operatorId'],
    sortable: ['id', 'name', 'startDate', 'endDate', 'budgetEUR'],
    sort: ['id', 'DESC'],
  },
  select: { label: 'name', hint: 'operatorName' },
  palette: ['name'],
});
