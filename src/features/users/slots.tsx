import { lazy } from 'react';
import type { Slots } from '../../crud/entity';

export default {
  inputs: { allowedPages: lazy(() => import('./AccessInput')) },
} satisfies Slots;
