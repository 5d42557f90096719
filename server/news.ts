import { EventEmitter } from 'node:events';
import type { Key } from '../core/values';
import type { Database } from './db/database';

// What has changed, on its way to every instance's listeners. `http/events.ts` makes hints of it.

export const SCOPE_KINDS = ['table', 'operator'] as const;
export type ScopeKind = (typeof SCOPE_KINDS)[number];

/** One changed record, with its tables and operators. Without a key, it is one of `many`. */
export interface Note extends Partial<Record<ScopeKind, Key[]>> {
  key?: string;
  /** It stands for many records, so it concerns whoever has any of its tables and operators. */
  many?: true;
}

/** Who hears of something. A declared resource needs none: its pages and its scope say so. */
export interface Topic<Work> {
  /** Whoever may open one of these. Without it, anyone who is signed in. */
  pages?: readonly string[];
  /** Someone who has only some of these hears only the notes that name theirs. */
  scopedBy?: readonly ScopeKind[];
  /** Keeps the keys that the actor may see. It runs for each listener, so it suits only what is rare. */
  among?(work: Work, keys: string[]): Promise<unknown[]>;
}

export type Notes = [resource: string, notes: Note[]][];

const MOST_NOTES = 200;

/** Collects one resource's notes, in little memory however many there are. */
export function noteGatherer() {
  const some = new Map<string, Note>();
  const all = { table: new Set<Key>(), operator: new Set<Key>() };
  return {
    add(note: Note) {
      for (const kind of SCOPE_KINDS) for (const key of note[kind] ?? []) all[kind].add(key);
      if (some.size <= MOST_NOTES) some.set(JSON.stringify(note), note);
    },
    done: (): Note[] =>
      some.size <= MOST_NOTES
        ? [...some.values()]
        : [{ many: true, table: [...all.table], operator: [...all.operator] }],
  };
}

/** A burst goes out when it has ended, and an endless one twice a second. */
const [QUIET_MS, LONGEST_MS] = [80, 500];

interface Events {
  notes: [Notes];
  /** Some notes may have been lost. */
  gap: [];
  /** The other instances cannot be heard, until the next `gap`. */
  deaf: [];
}

export type News = ReturnType<typeof createNews>;

export function createNews(database: Database) {
  const events = new EventEmitter<Events>();
  type Burst = { gatherer: ReturnType<typeof noteGatherer>; first: number; last: number };
  const bursts = new Map<string, Burst>();
  let [isDeaf, timer]: [boolean, NodeJS.Timeout?] = [false];

  const channel = database.meet?.({
    onText(text) {
      const notes = JSON.parse(text) as Notes | null;
      if (notes) events.emit('notes', notes);
      else events.emit('gap');
    },
    onLost() {
      isDeaf = true;
      events.emit('deaf');
    },
    onOpen() {
      // The others have not heard this instance either.
      if (isDeaf) void channel?.send('null');
      isDeaf = false;
      events.emit('gap');
    },
  });

  async function flush(isDue: (burst: Burst) => boolean) {
    const due = [...bursts].filter(([, burst]) => isDue(burst));
    for (const [resource] of due) bursts.delete(resource);
    if (bursts.size === 0) {
      clearInterval(timer);
      timer = undefined;
    }
    if (due.length === 0) return;
    const notes: Notes = due.map(([resource, { gatherer }]) => [resource, gatherer.done()]);
    events.emit('notes', notes);
    await channel?.send(JSON.stringify(notes));
  }
  const hasEnded = ({ first, last }: Burst, now = performance.now()) =>
    now - last >= QUIET_MS || now - first >= LONGEST_MS;

  return {
    events,
    started: channel?.tried,
    isDeaf: () => isDeaf,
    /** Only for what is committed: inside a transaction, use `announce`. */
    tell(resource: string, notes: Note[]) {
      const now = performance.now();
      const burst = bursts.get(resource) ?? { gatherer: noteGatherer(), first: now, last: now };
      bursts.set(resource, Object.assign(burst, { last: now }));
      for (const note of notes) burst.gatherer.add(note);
      timer ??= setInterval(() => void flush(hasEnded), QUIET_MS / 2).unref();
    },
    async close() {
      await flush(() => true);
      channel?.close();
    },
  };
}
