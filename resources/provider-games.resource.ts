import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Choice, Id } from '../core/schema';

// The wire's spellings stay as they are; only the labels are corrected.
const PROVIDERS = {
  ajz: '7 mojos',
  altente: 'Altente',
  tvbet: 'TV BET',
  betsolutions: 'Betsolutions',
  iconic: 'Iconic',
  wazdan: 'Wazdan',
  mancala: 'Mancala',
  gamebeat: 'Game Beat',
  yeebetgaming: 'Yeebet',
  rfranko: 'R. Franco (Wanabet)',
  softswiss: 'SoftSwiss',
  mascot: 'Mascot',
  tomhorn: 'Tom Horn',
};

const CATEGORIES = {
  BACCARAT: 'Baccarat',
  ROULETTE: 'Roulette',
  BLACK_JACK: 'Blackjack',
  SLOTS: 'Slots',
  POCKER: 'Poker',
};

export default defineResource({
  name: 'provider-games',
  menu: { label: 'Provider Games', group: 'catalogue', icon: 'SportsEsports' },
  calls: ['read', 'create', 'update'],
  wire: { paged: false },
  schema: Type.Object({
    id: Id,
    providerId: Choice(PROVIDERS, { title: 'Provider' }),
    category: Type.Optional(Choice(CATEGORIES)),
    gameId: Type.String({ title: 'Game ID' }),
    tableId: Type.Integer({ title: 'Table ID', minimum: 0 }),
    name: Type.Optional(Type.String()),
    fullName: Type.Optional(Type.String()),
    developer: Type.Optional(Type.String()),
    type: Type.Optional(Type.Integer()),
    rtp: Type.Optional(
      Type.Number({ title: 'RTP', description: 'In percent.', minimum: 0, maximum: 100 }),
    ),
    hidden: Type.Boolean({ default: false }),
    opened: Type.Boolean({ default: true }),
    jackpot: Type.Optional(Type.Boolean({ default: false })),
    freespins: Type.Optional(Type.Boolean({ title: 'Free spins', default: false })),
    demo: Type.Optional(Type.Boolean({ default: false })),
  }),
  fields: { providerId: { createOnly: true }, hidden: { heading: 'Availability' } },
  unique: ['providerId', 'gameId'],
  alike: ['providerId', 'gameId'],
  list: {
    columns: [
      { field: 'id', label: '_ID' },
      'providerId',
      'name',
      'gameId',
      'tableId',
      'category',
      'rtp',
      'hidden',
      'opened',
    ],
    filters: ['providerId', { name: 'name', field: ['name', 'fullName', 'gameId'], extra: true }],
    sortable: ['id', 'providerId', 'name', 'tableId'],
  },
  select: { label: 'name', hint: 'gameId' },
});
