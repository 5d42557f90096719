import type { FastifyInstance } from 'fastify';
import type { Values } from '../core/values';
import { findAccount } from './identity/accounts';
import { endSession, authenticate, startSession } from './identity/sessions';
import type { Context } from './context';
import { readMeta, writeMeta } from './db/meta';

type Api = (path: string, body?: object) => Promise<Values>;

/** Lets the demo call the API as `admin`, once in the life of its data. */
export async function onceAsAdmin(
  { app, context }: { app: FastifyInstance; context: Context },
  step: string,
  act: (api: Api) => Promise<void>,
): Promise<void> {
  const db = context.database.writer;
  const admin = await findAccount(context, { username: 'admin' });
  if (!admin?.id || (await readMeta(db, step))) return;
  // Marked first: half of the samples is better than some of them twice.
  await writeMeta(db, step, new Date().toISOString());

  const { token } = await startSession(db, admin.id, { address: '127.0.0.1', agent: 'Demo' });
  const authorization = `Bearer ${token}`;
  try {
    await act(async (path, payload) => {
      const method = payload ? 'POST' : 'GET';
      const call = { method, url: `/api/v1${path}`, payload, headers: { authorization } } as const;
      return (await app.inject(call)).json<Values>();
    });
  } finally {
    const session = await authenticate(context, authorization);
    if (session) await endSession(db, session.sessionId);
  }
}
