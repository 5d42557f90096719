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
