import { sql } from 'kysely';
import { applyActiveMod, SOURCE_ACTIVE_MOD } from '../../../domain/activeMod';
import type { Feature } from '../../context';
import { contains } from '../../store/filters';

export default {
  hooks: {
    sources: {
      prepare: (source) => applyActiveMod(SOURCE_ACTIVE_MOD, source),
      // The list shows a source as ip:port, so that is what the filter searches.
      filters: { source: (text) => contains(sql`ip_folded || ':' || port`, text) },
    },
  },
} satisfies Feature;
