import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Choice } from '../core/schema';

export default defineResource({
  name: 'game-types',
  menu: { label: 'Game Types', group: 'catalogue', icon: 'Casino' },
  wire: { paged: false },
  schema: Type.Object({
    id: Type.Optional(
      Type.Integer({
        title: 'ID',
        description: 'The number that the game back end uses. Left empty, it is the next free one.',
        minimum: 1,
      }),
    ),
    name: Type.String(),
    family: Type.Optional(
      Choice(
        { roulette: 'Roulette', baccarat: 'Baccarat', blackjack: 'Blackjack', poker: 'Poker' },
        { description: 'Picks the default limits of its tables.' },
      ),
    ),
    croupier: Type.Optional(
      Choice(
        { needed: 'Needed', none: 'Not needed' },
        {
          title: 'Dealer',
          description: 'For the alarms. Left empty, one is needed unless the name says Automatic.',
        },
      ),
    ),
  }),
  fields: { name: { unique: true }, family: { extra: true }, croupier: { extra: true } },
  rules: [
    ({ id = 0 }, { creating }) =>
      creating && id > 1_000_000 ? { id: 'The ID field must be 1000000 or less' } : {},
  ],
  list: { columns: ['id', 'name', 'family'], sortable: ['id', 'name'] },
  select: { label: 'name', groupBy: 'family' },
});
