import { sql } from 'kysely';
import { hasPreset, SOURCE_ACTIVE_MOD, withPreset } from '../../../core/activeMod';
import { isObject } from '../../../core/values';
import type { Feature } from '../../context';
import { contains } from '../../crud/filters';

export default {
  hooks: {
    sources: {
      prepare({ activeMod, ...source }) {
        const player = source.player ?? {};
        // A box that was never ticked must not take a player's own croupierInterface away.
        return isObject(player) && activeMod === !hasPreset(player, SOURCE_ACTIVE_MOD)
          ? { ...source, player: withPreset(player, SOURCE_ACTIVE_MOD, activeMod) }
          : source;
      },
      // The list shows a source as ip:port, so that is what the filter searches.
      filters: { source: (text) => contains(sql`ip_folded || ':' || port`, text) },
    },
  },
} satisfies Feature;
