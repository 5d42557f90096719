import type { FastifyInstance } from 'fastify';
import { headOf } from '../audit/chain';
import type { Context } from '../context';
import { HttpError, RETRY_SOON } from '../http/errors';

const PATIENCE_MS = 3000;

/** Gives nothing if the read fails or is slow, since a monitor must not wait for the database. */
export function promptly<Result>(read: Promise<Result>): Promise<Result | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), PATIENCE_MS);
    void read.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
  });
}

export function addProbes(app: FastifyInstance, { database, stopping }: Context): void {
  const forAnyone = { config: { access: 'public' } } as const;
  // It leaves the database out, because a restart of this process would not mend that.
  app.get('/healthz', forAnyone, () => ({ status: 'ok' }));
  app.get('/readyz', forAnyone, async () => {
    const head = await promptly(headOf(database.reader));
    if (stopping.aborted) throw new HttpError(503, 'The server is shutting down', RETRY_SOON);
    if (head === undefined) throw new HttpError(503, 'The database does not answer', RETRY_SOON);
    return { status: 'ready' };
  });
}
