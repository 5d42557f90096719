import { readdir, stat, statfs } from 'node:fs/promises';
import path from 'node:path';
import { sql } from 'kysely';
import { HOUR_MS } from '../../../core/time';
import type { Context, Gauge, Job } from '../../context';
import { readMeta, writeMeta, type Db } from '../../db/database';
import { sideWrite } from '../../engine/sideWrite';
import type { Settings } from '../../settings';

export const GB = 1e9;
const NAME = 'storage samples';

/** Growth is the median of so many periods, so two of them may hold a bulk change or a backup. */
const PERIODS = 5;
/** Once there are enough samples a period is a day, which has its busy and its quiet hours. */
const SAMPLES_A_PERIOD = 24;

const WARN_DAYS = 30;
const URGENT_DAYS = 7;

type Sample = [at: number, used: number];

interface Stored {
  /** The data folder's disk, or the room that the database is given. Sizes are in bytes. */
  kind: 'disk' | 'database';
  used: number;
  /** Null where nothing says how much room the database has. */
  free: number | null;
  /** One an hour, oldest first. */
  samples: Sample[];
  /** From when there has been cause to warn, or nearly. */
  since?: number;
}

async function sizeOfSqlite(dataDir: string) {
  const names = (await readdir(dataDir)).filter((name) => /\.sqlite(-wal)?$/.test(name));
  const files = await Promise.all(names.map((name) => stat(path.join(dataDir, name))));
  return files.reduce((sum, { size }) => sum + size, 0);
}

export async function diskOf(folder: string) {
  const { blocks, bfree, bavail, bsize } = await statfs(folder);
  return { kind: 'disk', used: (blocks - bfree) * bsize, free: bavail * bsize } as const;
}

async function measure(settings: Settings, db: Db): Promise<Omit<Stored, 'samples'>> {
  const { databaseUrl, databaseRoomGb: room, dataDir } = settings;
  const inRoom = (used: number) =>
    ({ kind: 'database', used, free: room ? Math.max(0, room * GB - used) : null }) as const;
  if (databaseUrl) {
    const size = sql<{ size: number }>`select pg_database_size(current_database()) as size`;
    return inRoom(Number((await size.execute(db)).rows[0]?.size));
  }
  const disk = await diskOf(dataDir);
  const given = room ? inRoom(await sizeOfSqlite(dataDir)) : disk;
  return (given.free ?? 0) < disk.free ? given : disk;
}

const readStored = async (db: Db) =>
  JSON.parse((await readMeta(db, NAME)) ?? 'null') as Stored | null;

/** Instances that do this at the same moment store the same, so neither needs a lock. */
export const storageJob = (context: Context): Job => ({
  everyMs: 60_000,
  async run() {
    const [now, at] = [await measure(context.settings, context.database.reader), Date.now()];
    const before = await readStored(context.database.reader);
    const samples = before?.kind === now.kind ? before.samples.filter(([then]) => then <= at) : [];
    const hourOf = (time = 0) => Math.floor(time / HOUR_MS);
    if (hourOf(samples.at(-1)?.[0]) < hourOf(at)) samples.push([at, now.used]);
    const stored: Stored = { ...now, samples: samples.slice(-PERIODS * SAMPLES_A_PERIOD - 1) };
    if (levelOf(outlookFrom(stored), () => true)) stored.since = before?.since ?? at;
    await sideWrite(context, 'upkeep', (db) => writeMeta(db, NAME, JSON.stringify(stored)));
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

function outlookFrom({ samples, ...now }: Stored) {
  const perDay = growthOf(samples);
  return { ...now, perDay, daysLeft: now.free !== null && perDay > 0 ? now.free / perDay : null };
}

export type Outlook = ReturnType<typeof outlookFrom>;

export async function outlookOf(db: Db) {
  const stored = await readStored(db);
  return stored ? outlookFrom(stored) : undefined;
}

/** Measured now, with the growth that the server has seen. */
export async function outlookNow(settings: Settings, db: Db) {
  const [now, stored] = [await measure(settings, db), await readStored(db)];
  return outlookFrom({ ...now, samples: stored?.kind === now.kind ? stored.samples : [] });
}

/** A warning that stands goes only once things are so much better, so that it does not flap. */
const MARGIN = 1.2;

/** `growing` says only that the database grows quickly, and that its room is not known. */
export function levelOf(outlook: Outlook, stands: (level: string) => boolean) {
  const { used, free, perDay, daysLeft } = outlook;
  const marginOf = (level: string) => (stands(level) ? MARGIN : 1);
  if (free === null) return perDay * marginOf('growing') >= GB ? 'growing' : undefined;
  const [days, margin] = [daysLeft ?? Infinity, marginOf('urgent')];
  // However slow the growth, a bulk change or a backup needs room at once.
  const isLow = free < Math.min(10 * GB, (used + free) / 10) * margin;
  if (isLow || days < URGENT_DAYS * margin) return 'urgent';
  return days < WARN_DAYS * marginOf('early') ? 'early' : undefined;
}

export const STORAGE_GAUGES: Gauge[] = [
  {
    name: 'storage_days_left',
    help: "Days until the disk, or the database's room, is full. Absent while nothing grows.",
    read: async ({ database }) => (await outlookOf(database.reader))?.daysLeft ?? undefined,
  },
];
