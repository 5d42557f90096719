import { randomUUID } from 'node:crypto';
import { SERVER } from '../context';
import { auditedTransaction } from '../engine/audit/chain';
import { creating, planChanges, type Intent } from '../engine/plan';
import { planningOn } from '../engine/planning';
import { commit } from '../engine/walk';

/** Makes several changes as one set, as an import or a bulk action does. */
export const changeAll = ({ context }, resource: string, intents: Intent[]) =>
  auditedTransaction(context.database, async (db) => {
    const read = planningOn(context, db, SERVER);
    const changes = await planChanges(read, context.catalog.get(resource), intents);
    await commit(
      read,
      db,
      { changes },
      { operation: { name: 'test', action: 'import' }, request: randomUUID() },
    );
    return changes;
  });

export async function createAll(server, resource: string, records) {
  const changes = await changeAll(server, resource, records.map(creating));
  return changes.map(({ after }) => after);
}
