const TIMEOUT_MS = 10_000;

/** Pitboss answered, but not with 200. */
class PlatformError extends Error {
  constructor(
    readonly status: number,
    /** The fields at fault, such as `messages.3.at`. */
    readonly fields: string[],
  ) {
    super(`Pitboss answered ${status} ${fields.join(', ')}`.trim());
  }
}

/** Calls the platform API: a GET, or with a body a POST. */
export function createPlatform(origin: () => string, key: string) {
  return async <Answer>(path: string, body?: object): Promise<Answer> => {
    const response = await fetch(`${origin()}/platform/v1${path}`, {
      headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    const answer = (await response.json()) as Answer & { errors?: object };
    if (!response.ok) throw new PlatformError(response.status, Object.keys(answer.errors ?? {}));
    return answer;
  };
}

export type Platform = ReturnType<typeof createPlatform>;

const BATCH = 500;
/** A real engine would keep these on disk, and drop none. */
const CAPACITY = 10_000;

/** Entries wait here until Pitboss has them. Their ids make it safe to send a batch again. */
export function createOutbox(platform: Platform, path: string, field: string) {
  let waiting: object[] = [];

  /** Gives the entries that need no other attempt. */
  async function send(batch: object[]) {
    try {
      await platform(path, { [field]: batch });
      return batch;
    } catch (error) {
      if (!(error instanceof PlatformError) || error.status !== 400) throw error;
      const positions = new Set(error.fields.map((name) => Number(name.split('.')[1])));
      const faulty = batch.filter((_, position) => positions.has(position));
      return faulty.length > 0 ? faulty : batch;
    }
  }

  return {
    size: () => waiting.length,
    add(entry: object) {
      if (waiting.length < CAPACITY) waiting.push(entry);
    },
    async flush() {
      while (waiting.length > 0) {
        const settled = new Set(await send(waiting.slice(0, BATCH)));
        waiting = waiting.filter((entry) => !settled.has(entry));
      }
    },
  };
}

export type Outbox = ReturnType<typeof createOutbox>;

/** What the engine uses of each kind of record that Pitboss publishes. */
export interface Records {
  tables: { tableId: number; gameType: number; closed?: boolean | null };
  'game-types': { id: number; name: string };
  sources: { tables?: number[] | null; player?: { streams?: Record<string, unknown> } | null };
  operators: {
    id: number;
    secret?: string | null;
    previousSecret?: string | null;
    suspended?: boolean;
    debitUrl?: string | null;
    creditUrl?: string | null;
    rollbackUrl?: string | null;
    workOnHalfPause?: boolean | null;
    ssBrand?: string | null;
    ssAuthToken?: string | null;
    tomHornSettings?: { partner?: string; secret?: string } | null;
    wazdanSettings?: { code?: string; license?: string; secret?: string } | null;
  };
  dealers: {
    id: number;
    name: string;
    shortName?: string | null;
    manager?: number | null;
    alltables?: boolean | null;
    tables?: number[] | null;
  };
  limits: {
    partnerId: number;
    tableId: number;
    currency: string;
    limitType: number;
    settings: { chips?: { value: number }[] };
  };
  blocks: { partnerId: number; playerId: string; until?: string | null };
  state: { isHalfPaused?: boolean | null };
}

export type Kind = keyof Records;
export type Operator = Records['operators'];

const KINDS: Kind[] = [
  'tables',
  'game-types',
  'sources',
  'operators',
  'dealers',
  'limits',
  'blocks',
  'state',
];

interface Page {
  items: { id: number }[];
  next: number | null;
  cursor: string;
}

interface Feed {
  changes: { kind: string; removed: boolean; record: { id: number } }[];
  cursor: string;
  more: boolean;
}

/** The engine's copy of what staff keep in Pitboss. */
export function createMirror(platform: Platform) {
  let kinds = new Map<string, Map<number, unknown>>();
  let cursor: string | undefined;
  let onLoad = () => {};
  const firstLoad = new Promise<void>((resolve) => (onLoad = resolve));

  async function load() {
    const loaded: typeof kinds = new Map();
    let firstCursor: string | undefined;
    for (const kind of KINDS) {
      const records = new Map<number, unknown>();
      for (let after: number | null = 0; after !== null;) {
        const page: Page = await platform(`/${kind}?after=${after}&limit=1000`);
        for (const record of page.items) records.set(record.id, record);
        firstCursor ??= page.cursor;
        after = page.next;
      }
      loaded.set(kind, records);
    }
    [kinds, cursor] = [loaded, firstCursor];
    onLoad();
  }

  async function follow() {
    for (let more = true; more;) {
      const feed: Feed = await platform(`/changes?cursor=${encodeURIComponent(cursor ?? '')}`);
      for (const { kind, removed, record } of feed.changes) {
        if (removed) kinds.get(kind)?.delete(record.id);
        else kinds.get(kind)?.set(record.id, record);
      }
      ({ cursor, more } = feed);
    }
  }

  return {
    /** Resolves once it has been loaded for the first time. */
    loaded: firstLoad,
    all: <K extends Kind>(kind: K) => [...(kinds.get(kind)?.values() ?? [])] as Records[K][],
    get: <K extends Kind>(kind: K, id: number) =>
      kinds.get(kind)?.get(id) as Records[K] | undefined,
    /** Catches up with Pitboss, and tells whether it had to load everything. */
    async update(): Promise<boolean> {
      try {
        if (cursor !== undefined) return await follow().then(() => false);
      } catch (error) {
        const wasRestored = error instanceof PlatformError && error.status === 409;
        if (!wasRestored) throw error;
        cursor = undefined;
      }
      return load().then(() => true);
    },
  };
}

export type Mirror = ReturnType<typeof createMirror>;
