import { statfs } from 'node:fs/promises';
import { sql } from 'kysely';
import type { StorageWarning } from '../../../domain/overview';
import type { Context, Gauge, Job } from '../../context';
import { readMeta, writeMeta, type Db } from '../../db/database';

const GB = 1e9;
const HOUR_MS = 3_600_000;
const NAME = 'storage samples';

/** Growth is the median of so many periods, so two of them may hold a bulk change or a backup. */
const PERIODS = 5;
/** Once there are enough samples a period is a day, which has its busy and its quiet hours. */
const SAMPLES_A_PERIOD = 24;

const WARN_DAYS = 30;
const URGENT_DAYS = 7;

type Sample = [at: number, used: number];

interface Stored {
  kind: StorageWarning['kind'];
  used: number;
  /** Null where nothing says how much room the database has. */
  free: number | null;
  /** One an hour, oldest first. */
  samples: Sample[];
}

async function measure({ settings, database }: Context): Promise<Omit<Stored, 'samples'>> {
  if (!settings.databaseUrl) {
    const { blocks, bfree, bavail, bsize } = await statfs(settings.dataDir);
    return { kind: 'disk', used: (blocks - bfree) * bsize, free: bavail * bsize };
  }
  const size = sql<{ size: number }>`select pg_database_size(current_database()) as size`;
  const used = Number((await size.execute(database.reader)).rows[0]?.size);
  const room = settings.databaseRoomGb;
  return { kind: 'database', used, free: room ? Math.max(0, room * GB - used) : null };
}

const readStored = async (db: Db) =>
  JSON.parse((await readMeta(db, NAME)) ?? 'null') as Stored | null;

/** Instances that do this at the same moment store the same, so neither needs a lock. */
export const storageJob = (context: Context): Job => ({
  everyMs: HOUR_MS / 6,
  async run() {
    const [now, at] = [await measure(context), Date.now()];
    const before = await readStored(context.database.reader);
    const samples = before?.kind === now.kind ? before.samples.filter(([then]) => then <= at) : [];
    const hourOf = (time = 0) => Math.floor(time / HOUR_MS);
    if (hourOf(samples.at(-1)?.[0]) < hourOf(at)) samples.push([at, now.used]);
    const stored: Stored = { ...now, samples: samples.slice(-PERIODS * SAMPLES_A_PERIOD - 1) };
    await writeMeta(context.database.writer, NAME, JSON.stringify(stored));
  },
});

/** Bytes a day. It is 0 until each period has a sample. */
function growthOf(samples: Sample[]): number {
  const step = Math.floor((samples.length - 1) / PERIODS);
  const rates = Array.from({ length: PERIODS }, (_, back) => {
    const [start, end] = [samples.at(-1 - (back + 1) * step), samples.at(-1 - back * step)];
    return start && end && step > 0 ? (end[1] - start[1]) / (end[0] - start[0]) : 0;
  });
  const median = rates.sort((a, b) => a - b)[Math.floor(PERIODS / 2)] ?? 0;
  return Math.max(0, Math.round(median * 24 * HOUR_MS));
}

async function outlookOf(db: Db) {
  const stored = await readStored(db);
  if (!stored) return undefined;
  const { samples, ...now } = stored;
  const perDay = growthOf(samples);
  return { ...now, perDay, daysLeft: now.free !== null && perDay > 0 ? now.free / perDay : null };
}

export async function storageWarning(db: Db): Promise<StorageWarning | undefined> {
  const outlook = await outlookOf(db);
  if (!outlook) return undefined;
  const { used, free, perDay, daysLeft } = outlook;
  if (free === null) return perDay >= GB ? { ...outlook, level: 'info' } : undefined;
  // However slow the growth, a bulk change or a backup needs room at once.
  const isLow = free < Math.min(10 * GB, (used + free) / 10);
  const days = daysLeft ?? Infinity;
  if (isLow || days < URGENT_DAYS) return { ...outlook, level: 'error' };
  return days < WARN_DAYS ? { ...outlook, level: 'warning' } : undefined;
}

export const STORAGE_GAUGES: Gauge[] = [
  {
    name: 'storage_days_left',
    help: "Days until the disk, or the database's room, is full. Absent while nothing grows.",
    read: async ({ database }) => (await outlookOf(database.reader))?.daysLeft ?? undefined,
  },
];
