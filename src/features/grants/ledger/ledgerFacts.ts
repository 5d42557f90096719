import type { GrantKind, Terms } from '../../../../domain/grants/columns';
import type { Values } from '../../../../core/values';
import { DELIVERY, OPERATOR, time, under, type Fact } from '../provider';

const term = (name: string, read: (terms: Terms) => unknown): Fact => ({
  name,
  value: (grant: Values) => read(grant.terms as Terms),
});

/** The columns of `GET /grants`, whose records are alike for every provider. */
export const ledgerFacts = (kind: GrantKind): Fact[] => [
  DELIVERY,
  { name: 'reference' },
  { ...OPERATOR, under: kind === 'campaign' ? 'name' : 'playerId' },
  kind === 'campaign'
    ? term('name', ({ name }) => name)
    : term('playerId', ({ playerId }) => playerId),
  term('game', ({ games, game, gameNumber }) => games ?? game ?? gameNumber),
  ...(kind === 'chips' ? [] : [term('count', ({ count }) => count)]),
  ...(['chips', 'softswiss'].includes(kind) ? [] : [term('stake', ({ stake }) => stake)]),
  ...(['altente', 'softswiss'].includes(kind)
    ? []
    : [
        under(
          'stake',
          term('value', ({ value }) => value),
        ),
      ]),
  term('currency', ({ currency }) => currency),
  time('createdAt'),
];
