import { sql } from 'kysely';
import { verifyChain } from '../engine/audit/verify';
import { ok } from './client';

/** Passes over `stale`, which the server writes of an earlier request whenever it notices. */
export async function newestEntry(client, ...passedOver: string[]) {
  const { items } = await ok(client.get('/audit?limit=100'));
  return items.find(({ action }) => !['stale', ...passedOver].includes(action));
}

export async function undoLast(client) {
  const { id } = await newestEntry(client, 'reveal');
  return ok(client.post(`/audit/${id}/undo`));
}

/** The verdict on the chain as the statements, or functions of a connection, leave it. They are then rolled back. */
export const tamperingWith =
  ({ database, secretKey }) =>
  async (changes, keptHead?: string) => {
    const db = await database.writer.startTransaction().execute();
    try {
      for (const change of [changes].flat())
        await (typeof change === 'string' ? sql.raw(change).execute(db) : change(db));
      return await verifyChain(db, secretKey, keptHead);
    } finally {
      await db.rollback().execute();
    }
  };
