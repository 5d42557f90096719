import type { FastifyInstance } from 'fastify';
import type { Fault } from '../../core/faults/fault';
import type { Context } from '../context';
import type { Database } from '../db/database';
import { outageOf } from '../db/outages';
import { headOf } from '../engine/audit/chain';
import { serverFault } from '../faults';
import { Refusal, RETRY_SOON } from '../refusal';

const PATIENCE_MS = 3000;

/** Gives nothing if the read fails or is slow, since a monitor must not wait for the database. */
export function promptly<Result>(read: Promise<Result>): Promise<Result | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), PATIENCE_MS);
    void read.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
  });
}

const NO_ANSWER = serverFault('database.silent');

const faultOf = (database: Database): Promise<Fault | null> =>
  Promise.all([headOf(database.reader), database.checkWritable()]).then(
    () => null,
    (error: unknown) => outageOf(error)?.fault ?? NO_ANSWER,
  );

export function addProbes(app: FastifyInstance, { database, stopping }: Context): void {
  const forAnyone = { config: { access: 'public' } } as const;
  // It leaves the database out, because a restart of this process would not mend that.
  app.get('/healthz', forAnyone, () => ({ status: 'ok' }));
  app.get('/readyz', forAnyone, async () => {
    const fault = await promptly(faultOf(database));
    if (stopping.aborted) throw new Refusal(503, serverFault('server.stopping'), RETRY_SOON);
    if (fault !== null) throw new Refusal(503, fault ?? NO_ANSWER, RETRY_SOON);
    return { status: 'ready' };
  });
}
