const TIMEOUT_MS = 10_000;

/** Pitboss answered, but not with 200. */
export class PlatformError extends Error {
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
