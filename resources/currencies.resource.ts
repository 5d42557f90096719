import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Choice, Id } from '../core/schema';
import { CurrencyType, DIGITS, EURO, MAX_RATE, UpdateType } from '../domain/currencies/currency';

const { Manual, Auto, Multiplier } = UpdateType;

const Rate = (title: string, description: string) =>
  Type.Number({ title, description, exclusiveMinimum: 0, maximum: MAX_RATE });

export default defineResource({
  name: 'currencies',
  key: 'code',
  menu: { label: 'Currencies', group: 'currencies', icon: 'Euro', order: 1 },
  schema: Type.Object({
    id: Id,
    fullName: Type.String({ title: 'Full name' }),
    code: Type.String({ maxLength: 32 }),
    toEUR: Rate('In Euro', 'What one unit is worth in euros.'),
    updateType: Choice(
      { [Manual]: 'Manual', [Auto]: 'Auto', [Multiplier]: 'Multiplier' },
      { title: 'Update Type', default: Manual },
    ),
    type: Choice(
      { [CurrencyType.Crypto]: 'Crypto', [CurrencyType.Fiat]: 'Fiat' },
      { default: CurrencyType.Fiat },
    ),
    fractionDigits: Type.Optional(Type.Integer({ title: 'Fraction Digits', ...DIGITS })),
    parentCode: Type.String({ title: 'Base currency' }),
    parentMultiplier: Rate('Multiplier', 'What one unit is worth in the base currency.'),
    updated: Type.Optional(Type.String({ title: 'Last Update', format: 'date-time' })),
  }),
  fields: {
    parentCode: { reference: 'currencies', shownWhen: { updateType: [Multiplier] } },
    parentMultiplier: { shownWhen: { updateType: [Multiplier] } },
    updated: { readOnly: true, editor: 'none' },
  },
  rules: [
    ({ code, parentCode }) =>
      code && code === parentCode ? { parentCode: 'A currency cannot be its own base' } : {},
    ({ code, toEUR }) => (code === EURO && toEUR !== 1 ? { toEUR: 'One euro is always 1' } : {}),
    ({ code, updateType }) =>
      code === EURO && updateType === Multiplier
        ? { updateType: 'The euro cannot follow another currency' }
        : {},
  ],
  list: {
    columns: [
      { field: 'fullName', label: 'Currency' },
      'code',
      'toEUR',
      'updated',
      'type',
      'parentCode',
      'updateType',
      'fractionDigits',
    ],
    filters: [
      { name: 'code', field: 'code', live: true },
      { name: 'types', field: 'type', label: 'Types', multiple: true },
      { name: 'updateTypes', field: 'updateType', label: 'Update Types', multiple: true },
      { name: 'fullName', field: 'fullName', label: 'Currency', advanced: true, extra: true },
      { name: 'parentCode', field: 'parentCode', advanced: true, extra: true },
    ],
    sortable: ['code', 'toEUR', 'type', 'updateType'],
    sort: ['code', 'ASC'],
    texts: { empty: 'Empty results', failed: 'Failed' },
  },
  select: { label: 'code', hint: 'fullName', digits: 'fractionDigits' },
});
