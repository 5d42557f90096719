import { sql } from 'kysely';
import { sameValue } from '../../../core/values';
import type { Change, Feature } from '../../context';
import { markSaved, UNSAVED_PICTURES } from '../../uploads/lookup';
import { sessionHooks, SESSIONS, SESSIONS_TABLE } from './sessions';
import { withoutGame } from './withoutGame';

/** It disables the dealer, and does nothing else. */
function stops({ before, after }: Change): boolean {
  if (!before || !after?.disabled) return false;
  // A form sends an empty box as false or 0, where the record may have null.
  const isKept = (name: string) => sameValue(before[name] || null, after[name] || null);
  return Object.keys(after).every((name) => ['disabled', 'version'].includes(name) || isKept(name));
}

export default {
  tables: [UNSAVED_PICTURES, SESSIONS_TABLE],
  hooks: {
    dealers: {
      applied: markSaved,
      stops,
      filters: { disabled: (wanted) => sql`coalesce(disabled, 0) = ${Number(wanted)}` },
    },
    [SESSIONS]: sessionHooks,
  },
  job: (context) => (context.settings.gameUrl ? undefined : withoutGame(context)),
} satisfies Feature;
