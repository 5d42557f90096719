import { isIP } from 'node:net';
import path from 'node:path';
import { inEnglish } from '../core/faults/fault';
import { passwordProblem } from '../core/password';
import { DEFAULT_CONSOLE_CONFIG } from '../core/wire';

export type Environment = Partial<Record<string, string>>;

/** A mistake that the person starting the server can mend. It is shown as one line. */
export class StartError extends Error {}

type Parser<Value> = (text: string) => Value;

function refuse(expected: string): never {
  throw new StartError(expected);
}

const wholeNumber =
  (min: number, max: number): Parser<number> =>
  (text) =>
    /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max
      ? Number(text)
      : refuse(`must be a whole number from ${min} to ${max}`);

const ownRetention: Parser<number> = (text) =>
  text === 'forever' ? Infinity : wholeNumber(90, 36_500)(text);

const keys: Parser<string[]> = (text) =>
  text
    .split(',')
    .map((key) =>
      /^-?\p{L}[\p{L}\p{N}_-]*$/u.test(key.trim())
        ? key.trim()
        : refuse('must list keys, such as taxNumber,-address'),
    );

const gigabytes: Parser<number> = (text) =>
  /^\d{1,7}(\.\d{1,3})?$/.test(text) && Number(text) > 0
    ? Number(text)
    : refuse('must be a number above 0, such as 500 or 0.5');

const oneOf =
  <const Value extends string>(...values: Value[]): Parser<Value> =>
  (text) =>
    values.find((value) => value === text) ?? refuse(`must be one of ${values.join(', ')}`);

const url =
  (...protocols: string[]): Parser<string> =>
  (text) =>
    URL.canParse(text) && protocols.some((protocol) => text.startsWith(`${protocol}://`))
      ? text.replace(/\/+$/, '')
      : refuse(`must be a URL that starts with ${protocols.map((p) => `${p}://`).join(' or ')}`);

/** A `/`, `?` or `#` ends the host, so in a password it would make part of that the host or path. */
const urlWithPassword =
  (...protocols: string[]): Parser<string> =>
  (text) =>
    /^\w+:\/\/[^/?#]*[/?#].*@/.test(URL.canParse(text) ? text.replace(/\?[\w.]+=.*/, '') : text)
      ? refuse(
          'must have its user name and password percent-encoded: / as %2F, ? as %3F and # as %23',
        )
      : url(...protocols)(text);

/** The address of one document, where a last slash counts. */
const documentUrl: Parser<string> = (text) => {
  const parsed = new URL(url('http', 'https')(text));
  return parsed.username || parsed.password ? refuse('must have no user name or password') : text;
};

const origin: Parser<string> = (text) => {
  const parsed = new URL(url('http', 'https')(text));
  return parsed.href === `${parsed.origin}/` ? parsed.origin : refuse('must have no path');
};

/** Paths are added to it, and it appears in messages. */
const serviceUrl: Parser<string> = (text) =>
  /[?#]/.test(documentUrl(text)) ? refuse('must have no query') : text.replace(/\/+$/, '');

const serviceUrls: Parser<string[]> = (text) => [
  ...new Set(text.split(',').map((each) => serviceUrl(each.trim()))),
];

const hosts: Parser<string[]> = (text) =>
  text.split(',').map((entry) => {
    const name = entry.trim().toLowerCase();
    if (name.includes('://')) return origin(name);
    return /^([\w.-]+|\[[\da-f:]+\])(:\d+)?$/.test(name)
      ? name
      : refuse('must list hosts or origins, such as spins.internal:8080');
  });

/** The host is fixed, because the Content-Security-Policy names it. */
const streamTemplate: Parser<string> = (text) =>
  /^https?:\/\/[^/{]+\/.*\{stream\}/.test(documentUrl(text))
    ? text
    : refuse(
        'must have {stream} after the host, as in https://video.example/{stream}.m3u8?jwt={jwt}',
      );

const password: Parser<string> = (text) => {
  const problem = passwordProblem(text);
  return problem ? refuse(`is too weak. ${inEnglish(problem)}`) : text;
};

const secret: Parser<string> = (text) =>
  text.length >= 16 ? text : refuse('must be at least 16 characters');

function isAddressRange(text: string): boolean {
  const [, address = '', bits = '1'] = /^([\da-f.:]+)(?:\/([1-9]\d*))?$/i.exec(text.trim()) ?? [];
  return isIP(address) > 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

const addresses: Parser<string> = (text) =>
  text.split(',').every(isAddressRange)
    ? text
    : refuse('must list addresses, such as 10.0.0.0/8,::1');

/** It goes into a header, and a pasted space would only show as a wrong signature. */
const word: Parser<string> = (text) =>
  /^[!-~]+$/.test(text) ? text : refuse('must have no spaces, and only ASCII characters');

const bucketUrl: Parser<string> = (text) =>
  /^[\w./-]*$/.test(new URL(serviceUrl(text)).pathname)
    ? serviceUrl(text)
    : refuse('must have only letters, digits and . _ - / in its bucket and prefix');

const key: Parser<string> = (text) =>
  /^[\da-f]{64}$/i.test(text)
    ? text.toLowerCase()
    : refuse('must be 64 hexadecimal digits. Make one with: openssl rand -hex 32');

export const isLoopback = (address: string): boolean =>
  /^(localhost|127(\.\d+){3}|\[::1\])$/i.test(new URL(address).hostname);

/** After a path, a last slash counts. */
const issuer: Parser<string> = (text) => {
  if (serviceUrl(text).includes('/.well-known/')) refuse('must end before /.well-known/');
  return text.startsWith('https:') || isLoopback(text)
    ? new URL(text).href
    : refuse('must start with https://');
};

/** Reads and checks every setting. docs/settings.md describes them. */
export function readSettings(environment: Environment, { demo = false } = {}) {
  function read<Value>(name: string, parse: Parser<Value>): Value | undefined {
    const text = environment[name];
    try {
      return text ? parse(text) : undefined;
    } catch (error) {
      // The value is never repeated: it may hold a password.
      throw error instanceof StartError ? new StartError(`${name} ${error.message}`) : error;
    }
  }
  function readS3() {
    const address = read('PITBOSS_S3_URL', bucketUrl);
    const region = read('PITBOSS_S3_REGION', word) ?? 'us-east-1';
    const [keyId, key] = [read('PITBOSS_S3_KEY_ID', word), read('PITBOSS_S3_SECRET', word)];
    const sessionToken = read('PITBOSS_S3_SESSION_TOKEN', word);
    if (address && keyId && key) return { url: address, region, keyId, secret: key, sessionToken };
    if (!address && !keyId && !key && !sessionToken) return undefined;
    return refuse('PITBOSS_S3_URL, PITBOSS_S3_KEY_ID and PITBOSS_S3_SECRET must be set together');
  }
  function readOidc() {
    const address = read('PITBOSS_OIDC_ISSUER', issuer);
    const clientId = read('PITBOSS_OIDC_CLIENT_ID', word);
    const clientSecret = read('PITBOSS_OIDC_CLIENT_SECRET', word);
    const scopes = read('PITBOSS_OIDC_SCOPES', String);
    const groupsClaim = read('PITBOSS_OIDC_GROUPS_CLAIM', word) ?? 'groups';
    if (address && clientId && clientSecret)
      return { issuer: address, clientId, clientSecret, scopes, groupsClaim };
    if (!address && !clientId && !clientSecret) return undefined;
    return refuse(
      'PITBOSS_OIDC_ISSUER, PITBOSS_OIDC_CLIENT_ID and PITBOSS_OIDC_CLIENT_SECRET must be set together',
    );
  }
  const retention = read('PITBOSS_RETENTION_DAYS', wholeNumber(90, 36_500)) ?? Infinity;
  const oidc = readOidc();
  const passwords = read('PITBOSS_PASSWORDS', oneOf('everyone', 'admins')) ?? 'everyone';
  if (passwords === 'admins' && !oidc && !demo)
    refuse('PITBOSS_PASSWORDS=admins would lock everyone else out: set PITBOSS_OIDC_ISSUER too');
  return {
    demo,
    oidc,
    passwords,
    secretKey: read('PITBOSS_SECRET_KEY', key),
    oldSecretKey: read('PITBOSS_OLD_SECRET_KEY', key),
    s3: readS3(),
    port: read('PORT', wholeNumber(0, 65_535)) ?? 3000,
    host: read('HOST', String) ?? '127.0.0.1',
    databaseUrl: read('DATABASE_URL', urlWithPassword('postgres', 'postgresql')),
    databasePool: read('PITBOSS_DATABASE_POOL', wholeNumber(2, 100)) ?? 10,
    databaseTimeoutMs: read('PITBOSS_DATABASE_TIMEOUT_MS', wholeNumber(1000, 600_000)) ?? 30_000,
    databaseRoomGb: read('PITBOSS_DATABASE_ROOM_GB', gigabytes),
    smtpUrl: read('SMTP_URL', urlWithPassword('smtp', 'smtps')),
    mailFrom: read('PITBOSS_MAIL_FROM', String) ?? 'Pitboss <pitboss@localhost>',
    dataDir: path.resolve(read('PITBOSS_DATA_DIR', String) ?? (demo ? 'data-demo' : 'data')),
    adminPassword: read('PITBOSS_ADMIN_PASSWORD', password),
    publicUrl: read('PITBOSS_PUBLIC_URL', origin),
    gameUrl: read('PITBOSS_GAME_URL', serviceUrl),
    gameKey: read('PITBOSS_GAME_KEY', String),
    platformKey: read('PITBOSS_PLATFORM_KEY', secret),
    metricsKey: read('PITBOSS_METRICS_KEY', secret),
    aggregatorUrls: read('PITBOSS_AGGREGATOR_URLS', serviceUrls) ?? [],
    outboundTimeoutMs: read('PITBOSS_OUTBOUND_TIMEOUT_MS', wholeNumber(100, 12_000)) ?? 5000,
    watchSeconds: read('PITBOSS_WATCH_SECONDS', wholeNumber(1, 15)) ?? 2,
    outboundAllow: read('PITBOSS_OUTBOUND_ALLOW', hosts) ?? [],
    streamUrl: read('PITBOSS_STREAM_URL', streamTemplate),
    streamPlayer:
      read('PITBOSS_STREAM_PLAYER', oneOf('hls', 'page')) ?? DEFAULT_CONSOLE_CONFIG.streamPlayer,
    retentionDays: {
      chat: read('PITBOSS_CHAT_RETENTION_DAYS', ownRetention) ?? retention,
      logs: read('PITBOSS_LOG_RETENTION_DAYS', ownRetention) ?? retention,
    },
    personalKeys: read('PITBOSS_PERSONAL_KEYS', keys) ?? [],
    ratesUrl: read('PITBOSS_RATES_URL', documentUrl),
    ratesMinutes: read('PITBOSS_RATES_MINUTES', wholeNumber(1, 1440)) ?? 60,
    trustedProxies: read('PITBOSS_TRUSTED_PROXIES', addresses),
    idleSeconds:
      read('PITBOSS_IDLE_SECONDS', wholeNumber(5, 86_400)) ?? DEFAULT_CONSOLE_CONFIG.idleSeconds,
    idleCounts:
      read('PITBOSS_IDLE_COUNTS', oneOf('requests', 'input')) ?? DEFAULT_CONSOLE_CONFIG.idleCounts,
    fileListing: read('PITBOSS_FILE_LISTING', oneOf('open', 'closed')) ?? 'open',
    // The simulator's calls would scroll the demo's address and sign-in out of sight.
    logLevel:
      read('PITBOSS_LOG_LEVEL', oneOf('silent', 'error', 'warn', 'info')) ??
      (demo ? 'warn' : 'info'),
  };
}

export type Settings = ReturnType<typeof readSettings>;
