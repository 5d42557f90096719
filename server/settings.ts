import path from 'node:path';
import { Unfit } from './variableParsers';
import { VARIABLES, type Variable } from './variables';

export type Environment = Partial<Record<string, string>>;

/** A mistake that the person starting the server can mend. It is shown as one line. */
export class StartError extends Error {}

function refuse(message: string): never {
  throw new StartError(message);
}

type Variables = typeof VARIABLES;
type ValueOf<Each> =
  Each extends Variable<infer Value, infer Otherwise> ? Value | Otherwise : never;

/** Reads and checks every setting. `onMistake` gets its name, or what its group's names begin with. */
export function readSettings(
  environment: Environment,
  { demo = false, onMistake = (_name: string, line: string): undefined => refuse(line) } = {},
) {
  function read<Name extends keyof Variables>(name: Name) {
    const { parse, otherwise } = VARIABLES[name];
    const text = environment[name];
    try {
      return (text ? parse(text) : otherwise) as ValueOf<Variables[Name]>;
    } catch (error) {
      if (!(error instanceof Unfit)) throw error;
      // The value is never repeated: it may hold a password.
      onMistake(name, `${name} ${error.message}`);
      return otherwise as ValueOf<Variables[Name]>;
    }
  }
  function readS3() {
    const address = read('PITBOSS_S3_URL');
    const region = read('PITBOSS_S3_REGION');
    const [keyId, key] = [read('PITBOSS_S3_KEY_ID'), read('PITBOSS_S3_SECRET')];
    const sessionToken = read('PITBOSS_S3_SESSION_TOKEN');
    if (address && keyId && key) return { url: address, region, keyId, secret: key, sessionToken };
    if (!address && !keyId && !key && !sessionToken) return undefined;
    return onMistake(
      'PITBOSS_S3_',
      'PITBOSS_S3_URL, PITBOSS_S3_KEY_ID and PITBOSS_S3_SECRET must be set together',
    );
  }
  function readOidc() {
    const address = read('PITBOSS_OIDC_ISSUER');
    const clientId = read('PITBOSS_OIDC_CLIENT_ID');
    const clientSecret = read('PITBOSS_OIDC_CLIENT_SECRET');
    const scopes = read('PITBOSS_OIDC_SCOPES');
    const groupsClaim = read('PITBOSS_OIDC_GROUPS_CLAIM');
    if (address && clientId && clientSecret)
      return { issuer: address, clientId, clientSecret, scopes, groupsClaim };
    if (!address && !clientId && !clientSecret) return undefined;
    return onMistake(
      'PITBOSS_OIDC_',
      'PITBOSS_OIDC_ISSUER, PITBOSS_OIDC_CLIENT_ID and PITBOSS_OIDC_CLIENT_SECRET must be set together',
    );
  }
  const retention = read('PITBOSS_RETENTION_DAYS') ?? Infinity;
  const oidc = readOidc();
  const passwords = read('PITBOSS_PASSWORDS');
  if (passwords === 'admins' && !oidc && !demo)
    onMistake(
      'PITBOSS_OIDC_',
      'PITBOSS_PASSWORDS=admins would lock everyone else out: set PITBOSS_OIDC_ISSUER too',
    );
  return {
    demo,
    oidc,
    passwords,
    secretKey: read('PITBOSS_SECRET_KEY'),
    oldSecretKey: read('PITBOSS_OLD_SECRET_KEY'),
    s3: readS3(),
    port: read('PORT'),
    host: read('HOST'),
    databaseUrl: read('DATABASE_URL'),
    databasePool: read('PITBOSS_DATABASE_POOL'),
    databaseTimeoutMs: read('PITBOSS_DATABASE_TIMEOUT_MS'),
    databaseRoomGb: read('PITBOSS_DATABASE_ROOM_GB'),
    smtpUrl: read('SMTP_URL'),
    mailFrom: read('PITBOSS_MAIL_FROM'),
    dataDir: path.resolve(read('PITBOSS_DATA_DIR') ?? (demo ? 'data-demo' : 'data')),
    adminPassword: read('PITBOSS_ADMIN_PASSWORD'),
    publicUrl: read('PITBOSS_PUBLIC_URL'),
    gameUrl: read('PITBOSS_GAME_URL'),
    gameKey: read('PITBOSS_GAME_KEY'),
    platformKey: read('PITBOSS_PLATFORM_KEY'),
    metricsKey: read('PITBOSS_METRICS_KEY'),
    aggregatorUrls: read('PITBOSS_AGGREGATOR_URLS') ?? [],
    outboundTimeoutMs: read('PITBOSS_OUTBOUND_TIMEOUT_MS'),
    watchSeconds: read('PITBOSS_WATCH_SECONDS'),
    outboundAllow: read('PITBOSS_OUTBOUND_ALLOW') ?? [],
    streamUrl: read('PITBOSS_STREAM_URL'),
    streamPlayer: read('PITBOSS_STREAM_PLAYER'),
    retentionDays: {
      chat: read('PITBOSS_CHAT_RETENTION_DAYS') ?? retention,
      logs: read('PITBOSS_LOG_RETENTION_DAYS') ?? retention,
    },
    personalKeys: read('PITBOSS_PERSONAL_KEYS') ?? [],
    ratesUrl: read('PITBOSS_RATES_URL'),
    ratesMinutes: read('PITBOSS_RATES_MINUTES'),
    trustedProxies: read('PITBOSS_TRUSTED_PROXIES'),
    idleSeconds: read('PITBOSS_IDLE_SECONDS'),
    idleCounts: read('PITBOSS_IDLE_COUNTS'),
    fileListing: read('PITBOSS_FILE_LISTING'),
    // The simulator's calls would scroll the demo's address and sign-in out of sight.
    logLevel: read('PITBOSS_LOG_LEVEL') ?? (demo ? 'warn' : 'info'),
  };
}

export type Settings = ReturnType<typeof readSettings>;
