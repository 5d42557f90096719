import { SYSTEM } from '../context';
import { auditedTransaction } from '../engine/audit/chain';
import { commit } from '../engine/changeSet';
import { creating, plan, type Intent } from '../engine/plan';

/** Makes several changes as one set, as an import or a bulk action does. */
export const changeAll = ({ context }, resource: string, intents: Intent[]) =>
  auditedTransaction(context.database, async (db) => {
    const work = { context, db, actor: SYSTEM };
    const changes = await plan(work, context.catalog.get(resource), intents);
    await commit(work, changes, { action: 'import' });
    return changes;
  });

export async function createAll(server, resource: string, records) {
  const changes = await changeAll(server, resource, records.map(creating));
  return changes.map(({ after }) => after);
}
