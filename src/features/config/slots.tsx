import { lazy } from 'react';
import type { Slots } from '../../crud/entity';
import { usePosterSettled } from './poster';

export default {
  inputs: { value: lazy(() => import('./ValueInput')) },
  useReady: usePosterSettled,
} satisfies Slots;
