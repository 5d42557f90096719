import { Role } from '../core/access';
import { randomPassword } from '../core/password';
import type { Values } from '../core/values';
import { SERVER, type Context, type Feature } from './context';
import { readMeta, writeMeta } from './db/database';
import { defineOperation } from './engine/operation';
import { creating, planChanges, trusted, updating, type Intent } from './engine/plan';
import { asSystem } from './scope';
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

interface FirstRecords {
  resource: string;
  intents: Intent[];
  /** With it, this happens once in the life of the data, so that what staff remove stays removed. */
  step?: string;
  /** Of the passwords among the records: whether they must be changed at the first sign-in. */
  mustChange?: boolean;
}

export const firstRecords = defineOperation<string, FirstRecords>({
  name: 'first-records',
  action: 'create',
  access: 'server',
  async plan(read, { resource, intents, step, mustChange }) {
    if (step && (await readMeta(read.db, step))) return { answer: () => false };
    const changes = await planChanges(read, read.context.catalog.get(resource), intents);
    return {
      changes,
      action: step ? 'create' : 'update',
      async write({ db }) {
        if (step) await writeMeta(db, step, read.now);
        // With the first admin, so that no start can take a demo's data for real.
        if (read.context.settings.demo) await writeMeta(db, 'demo', 'yes');
        if (resource !== 'users' || mustChange) return;
        const ids = changes.map(({ after }) => Number(after?.id));
        await db
          .updateTable('sys_credentials')
          .set({ mustChange: 0 })
          .where('userId', 'in', [0, ...ids])
          .execute();
      },
      answer: () => true,
    };
  },
});

/**
 * Creates `admin`, each feature's first records and, in the demo, the sample data.
 * Gives the password if it had to make one up.
 */
export async function seed(
  context: Context,
  features: Feature[],
  samples: Samples = { records: {}, blobs: [] },
) {
  const work = asSystem(context);
  const { demo, adminPassword } = context.settings;
  if (demo && (await readMeta(work.db, 'seeded users')) && !(await readMeta(work.db, 'demo'))) {
    throw new StartError('This is real data, not a demo. Give the demo a data folder of its own.');
  }
  const submit = (input: FirstRecords) => context.submit(SERVER, firstRecords.name, input);
  const create = async (
    verb: string,
    resource: string,
    records: Values[],
    mustChange?: boolean,
  ) => {
    const [step, intents] = [`${verb} ${resource}`, records.map(creating).map(trusted)];
    return !(await readMeta(work.db, step)) && submit({ resource, intents, step, mustChange });
  };

  const password = adminPassword ?? randomPassword();
  const isNew = await create(
    'seeded',
    'users',
    [{ username: 'admin', type: Role.Admin, password }],
    !adminPassword,
  );
  for (const [name, records] of features.flatMap((feature) => Object.entries(feature.seed ?? {})))
    await create('seeded', name, records);
  for (const bytes of samples.blobs) await context.storage.put(bytes);
  for (const [name, records] of Object.entries(samples.records))
    await create('sampled', name, records);
  for (const [name, changesTo] of Object.entries(samples.refresh ?? {})) {
    const resource = context.catalog.get(name);
    const intents = (await readAll(work, resource)).flatMap((record) => {
      const changes = changesTo(record);
      return Object.keys(changes).length > 0 ? updating(record[resource.key.name], changes) : [];
    });
    await submit({ resource: name, intents });
  }
  return isNew && !adminPassword ? password : undefined;
}
