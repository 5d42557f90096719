import { Role } from '../core/access';
import { randomPassword } from '../core/password';
import type { Values } from '../core/values';
import { SYSTEM, type Context, type Feature, type Work } from './context';
import { readMeta, writeMeta } from './db/meta';
import { auditedTransaction } from './engine/audit/chain';
import { commit } from './engine/changeSet';
import { creating, plan, trusted, updating } from './engine/plan';
import { setPassword } from './identity/credentials';
import { StartError } from './settings';
import { readAll } from './store/query';

export interface Samples {
  /** By resource, in an order that their references allow. */
  records: Record<string, Values[]>;
  /** The content of the pictures and files that the records name. */
  blobs: Uint8Array[];
  /** What to change in each record at every start, by resource. */
  refresh?: Record<string, (record: Values) => Values>;
}

async function create(work: Work, name: string, records: Values[]) {
  const changes = await plan(
    work,
    work.context.catalog.get(name),
    records.map(creating).map(trusted),
  );
  await commit(work, changes, { action: 'create' });
  return changes;
}

async function refresh(work: Work, name: string, changesTo: (record: Values) => Values) {
  const resource = work.context.catalog.get(name);
  const intents = (await readAll(work, resource)).flatMap((record) => {
    const changes = changesTo(record);
    return Object.keys(changes).length > 0 ? updating(record[resource.key.name], changes) : [];
  });
  await commit(work, await plan(work, resource, intents), { action: 'update' });
}

/** Runs a step once in the life of the data, so that what staff remove stays removed. */
async function onlyOnce({ db }: Work, step: string, run: () => Promise<unknown>) {
  if (await readMeta(db, step)) return;
  await run();
  await writeMeta(db, step, new Date().toISOString());
}

async function createAdmin(work: Work, given?: string): Promise<string | undefined> {
  const password = given ?? randomPassword();
  const [admin] = await create(work, 'users', [{ username: 'admin', type: Role.Admin, password }]);
  await setPassword(work.db, Number(admin?.after?.id), password, !given);
  return given ? undefined : password;
}

/**
 * Creates `admin`, each feature's first records and, in the demo, the sample data.
 * Gives the password if it had to make one up.
 */
export async function seed(
  context: Context,
  features: Feature[],
  samples: Samples = { records: {}, blobs: [] },
) {
  for (const bytes of samples.blobs) await context.storage.put(bytes);
  return auditedTransaction(context.database, async (db) => {
    const work = { context, db, actor: SYSTEM };
    const { demo, adminPassword } = context.settings;
    if (demo && (await readMeta(db, 'seeded users')) && !(await readMeta(db, 'demo'))) {
      throw new StartError(
        'This is real data, not a demo. Give the demo a data folder of its own.',
      );
    }
    if (demo) await writeMeta(db, 'demo', 'yes');

    let firstPassword: string | undefined;
    await onlyOnce(work, 'seeded users', async () => {
      firstPassword = await createAdmin(work, adminPassword);
    });
    for (const [name, records] of features.flatMap((feature) =>
      Object.entries(feature.seed ?? {}),
    )) {
      await onlyOnce(work, `seeded ${name}`, () => create(work, name, records));
    }
    for (const [name, records] of Object.entries(samples.records)) {
      await onlyOnce(work, `sampled ${name}`, async () => {
        await create(work, name, records);
        // The sample users are there to be tried at once.
        if (name === 'users')
          await db.updateTable('sys_credentials').set({ mustChange: 0 }).execute();
      });
    }
    for (const [name, changesTo] of Object.entries(samples.refresh ?? {})) {
      await refresh(work, name, changesTo);
    }
    return firstPassword;
  });
}
