import { PlatformError, type Platform } from './platform';
/** What the engine uses of each kind of record that Pitboss publishes. */
export interface Records {
  tables: { tableId: number; gameType: number; closed?: boolean | null };
  'game-types': { id: number; name: string };
  sources: { tables?: number[] | null; player?: { streams?: Record<string, unknown> } | null };
  operators: {
    id: number;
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
  blocks: { partnerId: number; playerId: string };
  state: { isHalfPaused?: boolean | null };
}

export type Kind = keyof Records;
export type Operator = Records['operators'];

export const KINDS: Kind[] = [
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
    async update(): Promise<'followed' | 'loaded'> {
      try {
        if (cursor !== undefined) return await follow().then(() => 'followed' as const);
      } catch (error) {
        const wasRestored = error instanceof PlatformError && error.status === 409;
        if (!wasRestored) throw error;
        cursor = undefined;
      }
      await load();
      return 'loaded';
    },
  };
}

export type Mirror = ReturnType<typeof createMirror>;
