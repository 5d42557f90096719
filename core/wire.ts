import type { PageRights } from './access';
import type { Hold } from './approvals';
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
  /** `DELETE /files/{id}`, and uploads that keep to `domain/published/names.ts`. */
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
  /** `/profile`, authenticator codes, and ending a user's sign-ins. */
  'accounts',
  /** `GET /overview`. */
  'overview',
  /** `/progress`: how far long work has come, and canceling it. */
  'progress',
  /** Rights by verb, `/roles`, `/access-review`, `/api-tokens`, and secrets that come on request. */
  'roles',
  /** `/approval-rules`, `/change-requests`, and `propose`, `runAt` and `revertAt` on writes. */
  'approvals',
  /** `/events`, `/floor`, alarms and their channels, the chat's queue and flags, and staffing. */
  'floor',
  /** `/players`, `/rounds`, evidence packs, holds and erasure. */
  'players',
  /** `/campaigns`, `?campaign=` on the calls that grant, and the monthly report. */
  'campaigns',
] as const;

export type Capability = (typeof CAPABILITIES)[number];

export const PAGING_PARAMETERS = ['limit', 'offset', 'orderBy', 'direction'];
export const MAX_PAGE_SIZE = 1000;
export const MAX_UPLOAD_BYTES = 50 * 1024 * 1024;
export const MAX_IMPORT_BYTES = 20 * 1024 * 1024;
export const MAX_IMPORT_ROWS = 200_000;
/** An import with more invalid rows is refused unread, and no refusal lists more faults. */
export const MAX_FAULTS = 1000;

export interface CurrentUser extends PageRights {
  username: string;
  capabilities: readonly string[];
}

export interface Tokens {
  token: string;
  refreshToken: string;
}

/** The console's page that begins a single sign-on, and that the provider sends the browser back to. */
export const SIGN_ON_PATH = '/sign-on';

export interface SignOnStart {
  /** At the provider. */
  url: string;
  /** To keep, and to hand back with the provider's answer. */
  pending: string;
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

/** The `code` of a 409: the caller canceled the call, and nothing was saved. */
export const CANCELED = 13;

/** Names a call, with an id that the caller makes up, for `/progress/{id}`. */
export const PROGRESS_HEADER = 'X-Progress-Id';

/** With `hidden`, an answer has no secret even for someone who may reveal it. */
export const SECRETS_HEADER = 'X-Secrets';

/** In every answer to a signed-in call. It changes with what the caller may do. */
export const RIGHTS_HEADER = 'X-Rights';

export interface ProgressReport {
  /** Null for a call that has not run for long, or that has ended. */
  stage: 'waiting' | 'reading' | 'checking' | 'saving' | null;
  /** How many of the stage's rows are done, and of how many if that is known. */
  done: number;
  total: number | null;
}

export interface ErrorBody {
  message: string;
  error: string;
  code?: number;
  errors?: Problems;
  /** From the bundled server only. The faults at fields are in its `params.errors`. */
  fault?: Fault;
  /** With `SetUpAuthenticator`. */
  enrolment?: Enrolment;
  /** With `NEEDS_APPROVAL`. */
  holds?: Hold[];
}

export interface ListBody {
  items: Values[];
  pagination: { limit: number; offset: number; totalCount: number };
}

/** An item of `GET /<resource>/groups`. */
export interface KeyGroup {
  group: string | number | null;
  keys: (string | number)[];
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
  /** With single sign-on: its page at the public address, and who may still use a password. */
  signOn?: { url: string; passwords: 'everyone' | 'admins' };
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

export interface Enrolment {
  /** Base32, for typing into an authenticator. */
  secret: string;
  /** `otpauth://…`, for the QR code. */
  uri: string;
}

export interface ActiveSignIn {
  id: string;
  createdAt: string;
  lastSeenAt: string;
  address: string | null;
  /** The browser's User-Agent. */
  agent: string | null;
  current: boolean;
}

/** `GET /profile`. */
export interface Profile {
  username: string;
  email: string | null;
  type: number;
  /** Whether they can sign in with one. */
  hasPassword: boolean;
  /** Whether single sign-on knows them. */
  isLinked: boolean;
  hasTotp: boolean;
  requireTotp: boolean;
  recoveryCodesLeft: number;
  sessions: ActiveSignIn[];
}

export const MAX_REASON_LENGTH = 1000;

/** Half of the 8 kB that nginx allows a header line by default. */
const MAX_PERCENT_ENCODED = 4000;

const ENCODED_WORD = /^=\?UTF-8\?B\?(.*)\?=$/i;

/**
 * A reason as `X-Reason` carries it. Percent-encoding makes nine bytes of a Japanese character and
 * base64 makes four, so a long reason goes as `=?UTF-8?B?…?=`, as in a mail's header.
 */
export function encodeReason(reason = ''): string {
  // Half of a surrogate pair, which the cut can leave, has no encoding. The server refuses NUL.
  const text = reason
    .trim()
    .slice(0, MAX_REASON_LENGTH)
    .replace(/\p{Surrogate}/gu, '')
    .replaceAll('\0', '');
  const encoded = encodeURIComponent(text);
  if (encoded.length <= MAX_PERCENT_ENCODED) return encoded;
  return `=?UTF-8?B?${btoa(String.fromCharCode(...new TextEncoder().encode(text)))}?=`;
}

/** Throws unless the header is UTF-8 in one of the two forms. */
export function decodeReason(header: string): string {
  const base64 = ENCODED_WORD.exec(header)?.[1];
  if (base64 === undefined) return decodeURIComponent(header);
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
}
