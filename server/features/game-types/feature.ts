import type { Feature } from '../../context';
import { readingAs } from '../../http/guard';
import { readAccess } from '../../http/resourceRoutes';
import { listRecords } from '../../store/list';

const FIRST_TYPES = [
  ['Roulette', 'roulette'],
  ['Automatic Roulette', 'roulette'],
  ['Croupier Roulette', 'roulette'],
  ['Baccarat', 'baccarat'],
  ['VIP Roulette', 'roulette'],
  ['Speed Roulette', 'roulette'],
  ['Blackjack', 'blackjack'],
  ['Endless Blackjack', 'blackjack'],
  ['Poker', 'poker'],
];

export default {
  seed: {
    'game-types': FIRST_TYPES.map(([name, family], index) => ({ id: index + 1, name, family })),
  },
  routes(api, context) {
    const gameTypes = context.catalog.get('game-types');
    const options = {
      config: { access: readAccess(context, gameTypes) },
      schema: { tags: [gameTypes.title], summary: 'The same as GET /game-types' },
    };
    for (const path of ['/game_types', '/tables/game-types']) {
      api.get(path, options, (request) => listRecords(readingAs(context, request), gameTypes, {}));
    }
  },
} satisfies Feature;
