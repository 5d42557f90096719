import { statfs } from 'node:fs/promises';
import { headOf } from '../engine/audit/chain';
import type { Gauge } from '../context';

/** Those that belong to no feature. */
export const SERVER_GAUGES: Gauge[] = [
  {
    name: 'audit_head',
    help: 'The number of the last audit entry. It never falls.',
    read: ({ database }) => headOf(database.reader),
  },
  {
    name: 'sign_in_alerts',
    help: 'Users with repeated failed sign-ins that no Admin has dismissed.',
    async read({ database }) {
      const { count } = await database.reader
        .selectFrom('sys_alerts')
        .select((eb) => eb.fn.countAll<number>().as('count'))
        .executeTakeFirstOrThrow();
      return count;
    },
  },
  {
    name: 'data_free_bytes',
    help: 'Free space on the disk of the data folder.',
    async read({ settings }) {
      const { bavail, bsize } = await statfs(settings.dataDir);
      return bavail * bsize;
    },
  },
];
