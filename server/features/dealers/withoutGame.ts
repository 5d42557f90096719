import { MINUTE_MS } from '../../../core/time';
import type { Trail } from '../../../domain/live/sessions';
import type { Context, Job } from '../../context';
import { untyped } from '../../db/database';
import { sideWrite } from '../../engine/sideWrite';
import { asSystem } from '../../scope';
import { SIGHTS } from '../floor/sights';
import { recordUnwatched } from './sessions';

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
      await recordUnwatched(asSystem(context, db), trail);
    }),
});
