import { randomUUID } from 'node:crypto';
import type { Kysely } from 'kysely';
import type { Context, Job, Work } from '../../context';
import { BRIEF, type Db } from '../../db/database';
import { INTEGER, JSON_TEXT, TEXT, type RowOf, type TableSpec } from '../../db/tableSpec';
import { sideWrite } from '../../engine/sideWrite';
import { perContext } from '../../perContext';
import { asSystem } from '../../scope';

// One instance asks an outside system again and again, and stores what it saw for all.

const COLUMNS = { name: TEXT, watcher: TEXT, askedAt: INTEGER, seen: JSON_TEXT };

/** Apart, so that no bulk change holds a look up. */
export const SIGHTS: TableSpec = {
  name: 'sights',
  columns: COLUMNS,
  primaryKey: ['name'],
  apart: true,
};

const withSights = (db: Db) => db as unknown as Kysely<{ sights: RowOf<typeof COLUMNS> }>;

const sightIn = (db: Db, name: string) =>
  withSights(db).selectFrom('sights').where('name', '=', name);

interface Sight<Seen, Answer> {
  name: string;
  everyMs(context: Context): number;
  ask(work: Work, at: number): Promise<Answer>;
  /** Runs in the transaction that stores its result. `isLate` if nobody has looked for a while. */
  see(work: Work, before: Seen | undefined, answer: Answer, isLate: boolean): Promise<Seen> | Seen;
}

/** After a command, the next look comes this soon after the last. */
const SOONEST_MS = 500;
const TICK_MS = 250;

function createWatcher<Seen, Answer>(context: Context, sight: Sight<Seen, Answer>) {
  const [{ database, settings }, { name }, me] = [context, sight, randomUUID()];
  const everyMs = sight.everyMs(context);
  /** By then whoever looked last has gone. */
  const lateMs = everyMs + settings.outboundTimeoutMs + 2000;
  let [isWanted, lookedAt, looking]: [boolean, number, Promise<void>?] = [true, 0];

  const read = async (db = database.reader) => {
    const row = await sightIn(db, name).selectAll().modifyEnd(BRIEF).executeTakeFirst();
    return row && { ...row, seen: JSON.parse(row.seen) as Seen };
  };

  const lastLook = async () =>
    (await sightIn(database.reader, name)
      .select(['watcher', 'askedAt'])
      .modifyEnd(BRIEF)
      .executeTakeFirst()) ?? { watcher: '', askedAt: 0 };

  async function lookNow() {
    const known = await lastLook();
    const askedAt = Date.now();
    [isWanted, lookedAt] = [false, performance.now()];
    const answer = await sight.ask(asSystem(context), askedAt);
    await sideWrite(context, 'activity', async (db) => {
      // This also locks the row.
      await withSights(db)
        .insertInto('sights')
        .values({ name, watcher: me, askedAt: 0, seen: 'null' })
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
        .execute();
      const before = await read(db);
      const age = askedAt - (before?.askedAt ?? 0);
      // Another instance has looked meanwhile, and later.
      if (age < 0 && before?.askedAt !== known.askedAt) return;
      const work = asSystem(context, db);
      const seen = await sight.see(
        work,
        before?.seen ?? undefined,
        answer,
        Math.abs(age) > 2 * lateMs,
      );
      const row = { watcher: me, askedAt, seen: JSON.stringify(seen) };
      await withSights(db).updateTable('sights').set(row).where('name', '=', name).execute();
    });
  }
  const look = () => (looking ??= lookNow().finally(() => (looking = undefined)));

  async function isDue() {
    if (isWanted) return performance.now() - lookedAt >= SOONEST_MS - TICK_MS / 2;
    const { watcher, askedAt } = await lastLook();
    return Math.abs(Date.now() - askedAt) >= (watcher === me ? everyMs : lateMs);
  }

  /** Undefined if nobody has looked lately. */
  async function recent() {
    const last = await read();
    return last && Math.abs(Date.now() - last.askedAt) <= 2 * lateMs ? last.seen : undefined;
  }

  return {
    look,
    recent,
    /** However long ago. */
    last: async () => (await read())?.seen,
    lookSoon: () => void (isWanted = true),
    current: async () => (await recent()) ?? look().then(recent),
    job: {
      everyMs: TICK_MS,
      watches: true,
      async run() {
        if (await isDue()) await look();
      },
    } satisfies Job,
  };
}

export const watching = <Seen, Answer>(sight: Sight<Seen, Answer>) =>
  perContext((context) => createWatcher(context, sight));
