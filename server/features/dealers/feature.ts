import { sql } from 'kysely';
import { sameValue } from '../../../core/values';
import type { Trail } from '../../../domain/live/sessions';
import { SYSTEM, type Change, type Context, type Feature, type Job } from '../../context';
import { committing } from '../../db/afterCommit';
import { untyped } from '../../db/database';
import { markSaved, UNSAVED_PICTURES } from '../../uploads/lookup';
import { SIGHTS } from '../floor/sights';
import { recordUnwatched, sessionHooks, SESSIONS, SESSIONS_TABLE } from './sessions';

/** It disables the dealer, and does nothing else. */
function stops({ before, after }: Change): boolean {
  if (!before || !after?.disabled) return false;
  // A form sends an empty box as false or 0, where the record may have null.
  const isKept = (name: string) => sameValue(before[name] || null, after[name] || null);
  return Object.keys(after).every((name) => ['disabled', 'version'].includes(name) || isKept(name));
}

const MINUTE_MS = 60_000;

/** Once the game back end is taken out of the settings, no look would end the last sessions. */
const withoutGame = (context: Context): Job => ({
  everyMs: MINUTE_MS,
  watches: true,
  run: () =>
    committing(context.database.activity, async (db) => {
      // This locks the row, as a look does.
      const sight = await untyped(db)
        .updateTable(SIGHTS.name)
        .set({ name: 'floor' })
        .where('name', '=', 'floor')
        .returning(['askedAt', 'seen'])
        .executeTakeFirst();
      // Another instance may still have one.
      if (!sight || Date.now() - Number(sight.askedAt) < MINUTE_MS) return;
      const { trail } = JSON.parse(String(sight.seen)) as { trail?: Trail };
      await recordUnwatched({ context, db, actor: SYSTEM }, trail);
    }),
});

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
