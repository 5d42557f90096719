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
