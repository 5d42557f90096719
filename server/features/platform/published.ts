/** What a game back end may read, and the resource behind each name. */
export const PUBLISHED = {
  tables: 'tables',
  'game-types': 'game-types',
  sources: 'sources',
  operators: 'operators',
  'back-operators': 'engine-operators',
  currencies: 'currencies',
  dealers: 'dealers',
  limits: 'limits',
  blocks: 'chat-blocks',
  state: 'release-state',
};
