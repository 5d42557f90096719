import type { Trail } from '../../../domain/live/sessions';
import { SYSTEM, type Context, type Job } from '../../context';
import { untyped } from '../../db/database';
import { sideWrite } from '../../engine/sideWrite';
import { SIGHTS } from '../floor/sights';
import { recordUnwatched } from './sessions';

const MINUTE_MS = 60_000;

/** Once the game back end is taken out of the settings, no look would end the last sessions. */
export const withoutGame = (context: Context): Job => ({
  everyMs: MINUTE_MS,
  watches: true,
  run: () =>
    sideWrite(context, 'activity', async (db) => {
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
