import { DEFAULT_CONSOLE_CONFIG } from '../core/wire';
import {
  addresses,
  bucketUrl,
  documentUrl,
  gigabytes,
  hosts,
  issuer,
  key,
  keys,
  oneOf,
  origin,
  ownRetention,
  password,
  secret,
  serviceUrl,
  serviceUrls,
  streamTemplate,
  urlWithPassword,
  wholeNumber,
  word,
  type Parser,
} from './variableParsers';

export interface Variable<Value, Otherwise> {
  parse: Parser<Value>;
  about: string;
  otherwise: Otherwise;
}

const variable = <Value, const Otherwise extends Value | undefined = undefined>(
  parse: Parser<Value>,
  about: string,
  otherwise?: Otherwise,
): Variable<Value, Otherwise> => ({ parse, about, otherwise: otherwise as Otherwise });

const SERVER = {
  PORT: variable(wholeNumber(0, 65_535), 'The port to listen on.', 3000),
  HOST: variable(String, 'The address to listen on.', '127.0.0.1'),
  PITBOSS_PUBLIC_URL: variable(
    origin,
    'The origin that staff open, for mailed links and single sign-on. With `https://`, Pitboss sends HSTS and needs the next setting.',
  ),
  PITBOSS_TRUSTED_PROXIES: variable(
    addresses,
    'The addresses or ranges whose `X-Forwarded-For` is believed.',
  ),
  PITBOSS_LOG_LEVEL: variable(
    oneOf('silent', 'error', 'warn', 'info'),
    '`info` logs each request, and is the default outside the demo. The others are `warn`, `error` and `silent`.',
  ),
  PITBOSS_METRICS_KEY: variable(secret, 'At least 16 characters, which open `/metrics`.'),
  SMTP_URL: variable(
    urlWithPassword('smtp', 'smtps'),
    'The mail server, as `smtp://user:password@host:587` or `smtps://…`. Without it, mail is saved in the data folder.',
  ),
  PITBOSS_MAIL_FROM: variable(String, 'The sender of mail.', 'Pitboss <pitboss@localhost>'),
};

const DATA = {
  PITBOSS_DATA_DIR: variable(
    String,
    'The data folder. It is `data` by default, and `data-demo` for the demo.',
  ),
  DATABASE_URL: variable(
    urlWithPassword('postgres', 'postgresql'),
    'A `postgres://` address, in place of SQLite.',
  ),
  PITBOSS_DATABASE_POOL: variable(
    wholeNumber(2, 100),
    'PostgreSQL connections for reading, and as many for writing.',
    10,
  ),
  PITBOSS_DATABASE_TIMEOUT_MS: variable(
    wholeNumber(1000, 600_000),
    'How long a write waits for a PostgreSQL lock, and a hung instance keeps one.',
    30_000,
  ),
  PITBOSS_DATABASE_ROOM_GB: variable(
    gigabytes,
    'How large the database may grow, for the disk alarm.',
  ),
  PITBOSS_SECRET_KEY: variable(key, 'The 64 hexadecimal digits that encrypt secrets.'),
  PITBOSS_OLD_SECRET_KEY: variable(key, 'The former key, for a rotation or an earlier backup.'),
  PITBOSS_S3_URL: variable(bucketUrl, 'A bucket for uploads, with an optional prefix.'),
  PITBOSS_S3_KEY_ID: variable(word, 'The id of its access key.'),
  PITBOSS_S3_SECRET: variable(word, "That key's secret."),
  PITBOSS_S3_SESSION_TOKEN: variable(
    word,
    'The token of a temporary key. Restart with a new one before it expires.',
  ),
  PITBOSS_S3_REGION: variable(word, "The bucket's region.", 'us-east-1'),
  PITBOSS_RETENTION_DAYS: variable(
    wholeNumber(90, 36_500),
    'Older chat and logs are removed. Without it, they are kept for ever.',
  ),
  PITBOSS_CHAT_RETENTION_DAYS: variable(ownRetention, 'The same for chat alone, or `forever`.'),
  PITBOSS_LOG_RETENTION_DAYS: variable(ownRetention, 'The same for logs alone, or `forever`.'),
  PITBOSS_PERSONAL_KEYS: variable(
    keys,
    'Changes the keys that an erasure blanks: `taxNumber,-address` adds one and drops one.',
  ),
};

const SIGN_IN = {
  PITBOSS_ADMIN_PASSWORD: variable(
    password,
    'The first password of `admin`, in place of a printed one.',
  ),
  PITBOSS_PASSWORDS: variable(
    oneOf('everyone', 'admins'),
    'With `admins`, all others must use single sign-on.',
    'everyone',
  ),
  PITBOSS_OIDC_ISSUER: variable(issuer, 'The provider for single sign-on.'),
  PITBOSS_OIDC_CLIENT_ID: variable(word, "The client's id there."),
  PITBOSS_OIDC_CLIENT_SECRET: variable(word, "The client's secret."),
  PITBOSS_OIDC_SCOPES: variable(
    String,
    'Replaces `openid profile email`, and `groups` where the provider lists it.',
  ),
  PITBOSS_OIDC_GROUPS_CLAIM: variable(word, "The claim that names a person's groups.", 'groups'),
  PITBOSS_IDLE_SECONDS: variable(
    wholeNumber(5, 86_400),
    'The time until an idle user is logged out.',
    DEFAULT_CONSOLE_CONFIG.idleSeconds,
  ),
  PITBOSS_IDLE_COUNTS: variable(
    oneOf('requests', 'input'),
    'With `input`, only the keyboard and the pointer count as activity.',
    DEFAULT_CONSOLE_CONFIG.idleCounts,
  ),
  PITBOSS_FILE_LISTING: variable(
    oneOf('open', 'closed'),
    'With `closed`, only users who have the Files page can list published files.',
    'open',
  ),
};

const OUTSIDE = {
  PITBOSS_PLATFORM_KEY: variable(
    secret,
    'At least 16 characters, which open the platform API and sign outgoing calls.',
  ),
  PITBOSS_GAME_URL: variable(serviceUrl, 'The game back end.'),
  PITBOSS_GAME_KEY: variable(String, 'Sent as `apiKey` on the two `/croupier` calls.'),
  PITBOSS_WATCH_SECONDS: variable(
    wholeNumber(1, 15),
    'How often it is asked for statuses and croupiers.',
    2,
  ),
  PITBOSS_AGGREGATOR_URLS: variable(serviceUrls, 'The aggregators, joined by commas.'),
  PITBOSS_OUTBOUND_TIMEOUT_MS: variable(
    wholeNumber(100, 12_000),
    'How long an outside system may take. The rates feed gets twice as long.',
    5000,
  ),
  PITBOSS_OUTBOUND_ALLOW: variable(
    hosts,
    'Hosts or origins, joined by commas, that staff may name although they are private or plain HTTP.',
  ),
  PITBOSS_STREAM_URL: variable(
    streamTemplate,
    "A video stream's address, with `{stream}`, `{quality}` and `{jwt}`.",
  ),
  PITBOSS_STREAM_PLAYER: variable(
    oneOf('hls', 'page'),
    'With `page`, that address is embedded as a player page.',
    DEFAULT_CONSOLE_CONFIG.streamPlayer,
  ),
  PITBOSS_RATES_URL: variable(documentUrl, "A feed of daily rates in the ECB's format."),
  PITBOSS_RATES_MINUTES: variable(wholeNumber(1, 1440), 'How often that feed is read.', 60),
};

/** The environment's variables, under the headings that they have in the manual. */
export const TOPICS = {
  Server: SERVER,
  Data: DATA,
  'Signing in': SIGN_IN,
  'Outside systems': OUTSIDE,
};

export const VARIABLES = { ...SERVER, ...DATA, ...SIGN_IN, ...OUTSIDE };
