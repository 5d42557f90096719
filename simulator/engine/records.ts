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
