import { applyActiveMod, TABLE_ACTIVE_MOD } from '../../../core/activeMod';
import type { Feature } from '../../context';

export default {
  hooks: { tables: { prepare: (table) => applyActiveMod(TABLE_ACTIVE_MOD, table) } },
} satisfies Feature;
