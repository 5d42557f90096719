import type { PageRights } from './access';
import type { Enrolment } from './account';
import type { Fault } from './faults/fault';
import type { Problems, Values } from './values';

/** What the bundled server does beyond the specified calls. It lists them in `/users/me`. */
export const CAPABILITIES = [
  /** Writes honour `If-Match`, `Idempotency-Key` and `X-Reason`. */
  'write-headers',
  /** `GET /<resource>/{key}`. */
  'get-one',
  /** The fields and filters that resources mark as `extra`, and lists of up to 1,000 rows. */
  'extras',
  /** `POST /token/revoke` ends the sign-in on the server. */
  'revoke',
  /** `DELETE /files/{id}`, and uploads that keep to `domain/published/formats.ts`. */
  'files',
  /** Languages can be listed, and terms and translations edited, imported and deployed. */
  'translations',
  /** `POST /currencies/import`, and dry runs of both currency imports. */
  'currency-import',
  /** Limits: dry runs, coverage, fill and derive, scaled defaults, and one call for Remove All. */
  'limits',
  /**
   * Live operations: the game back end's calls on this origin and without the api key, wanted states
   * on switches, chat summaries, and Chat History's export.
   */
  'live',
  /** Free spins and chips have a ledger: deliveries, dry runs, repeats, and an import for each. */
  'grants',
  /** `/audit`: the log, each record's history, and undo. */
  'audit',
  /** `/profile`, authenticator codes, sign-in alerts, and ending a user's sign-ins. */
  'accounts',
  /** `GET /overview`. */
  'overview',
] as const;

export type Capability = (typeof CAPABILITIES)[number];

export const MAX_PAGE_SIZE = 1000;
export const MAX_UPLOAD_BYTES = 50 * 1024 * 1024;
export const MAX_IMPORT_BYTES = 20 * 1024 * 1024;
export const MAX_IMPORT_ROWS = 200_000;

export interface CurrentUser extends PageRights {
  username: string;
  capabilities: readonly string[];
}

export interface Tokens {
  token: string;
  refreshToken: string;
}

/** The `code` of a refused sign-in whose password was right. */
export const SignInCode = {
  ChangePassword: 2,
  ConfirmByMail: 3,
  Authenticator: 4,
  SetUpAuthenticator: 5,
} as const;

/** The `code` of a 409: this `Idempotency-Key` has already saved another body. */
export const ALREADY_SAVED = 11;

export interface ErrorBody {
  message: string;
  error: string;
  code?: number;
  errors?: Problems;
  /** From the bundled server only. The faults at fields are in its `params.errors`. */
  fault?: Fault;
  /** With `SetUpAuthenticator`. */
  enrolment?: Enrolment;
}

export interface ListBody {
  items: Values[];
  pagination: { limit: number; offset: number; totalCount: number };
}

/** `/config.json`, read by the console when it loads. */
export interface ConsoleConfig {
  apiUrl: string;
  /** What the paths of uploaded files are relative to. */
  cdnUrl: string;
  /** The game back end. Empty is this origin. */
  gameUrl: string;
  /** The fixed key of an existing back end. The bundled server never sends one. */
  apiKey?: string;
  /** A stream's address, with `{stream}`, `{quality}` and `{jwt}` to fill in. */
  streamUrl?: string;
  /** Whether that address is an HLS playlist, or a page to embed. */
  streamPlayer: 'hls' | 'page';
  /** Seconds without activity before the log-out. */
  idleSeconds: number;
  /** What counts as activity: any request, or only the keyboard and the pointer. */
  idleCounts: 'requests' | 'input';
  /** From the bundled server only. Its capabilities are not known before the sign-in. */
  checksResetLinks?: boolean;
  /** Present in the demo only: marks the screen and fills in the sign-in form. */
  demo?: { username: string; password: string };
}

export const DEFAULT_CONSOLE_CONFIG: ConsoleConfig = {
  apiUrl: '/api/v1',
  cdnUrl: '/uploads',
  gameUrl: '',
  streamPlayer: 'hls',
  idleSeconds: 1200,
  idleCounts: 'requests',
};
