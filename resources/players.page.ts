import { definePage } from '../core/pages';
import { PLAYERS_PAGE } from '../domain/players/wire';

export default definePage({
  path: PLAYERS_PAGE,
  label: 'Players',
  group: 'support',
  icon: 'PersonSearch',
  order: 1,
  needs: 'players',
  selects: ['operators'],
  verbs: ['edit', 'remove'],
});
