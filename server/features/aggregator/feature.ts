import { AGGREGATORS_HINT } from '../../../domain/live/wire';
import type { Feature } from '../../context';
import { readingAs } from '../../http/guard';
import { pageRoutes } from '../../http/openapi';
import { askAggregators } from '../../outbound/aggregators';
import { releaseStateOf } from './releaseState';

const route = pageRoutes('Aggregator', ['/aggregator']);

export default {
  seed: { 'release-state': [{ isHalfPaused: false }] },
  hooks: {
    'release-state': {
      stops: ({ before, after }) => !before?.isHalfPaused && after?.isHalfPaused === true,
    },
  },
  topics: { [AGGREGATORS_HINT]: { pages: ['/aggregator'] }, 'release-state': {} },
  routes(api, context) {
    api.get('/aggregator-admin', route("Give each aggregator's state by URL, or null"), () =>
      askAggregators(context.settings),
    );
    api.get(
      '/is-half-paused',
      // Every user's banner shows a deployment.
      { ...route('Give the half-pause and deployment flags'), config: { access: 'signed-in' } },
      (request) => releaseStateOf(readingAs(context, request)),
    );
  },
} satisfies Feature;
