import type { Feature } from '../../context';
import { addPauseRoutes } from './pauseRoutes';
import { addReleaseRoutes } from './releaseRoutes';

export default {
  seed: { 'release-state': [{ isHalfPaused: false }] },
  routes(api, context) {
    addPauseRoutes(api, context);
    addReleaseRoutes(api, context);
  },
} satisfies Feature;
