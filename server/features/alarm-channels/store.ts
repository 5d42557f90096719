import { sql, type Kysely } from 'kysely';
import type { Fault } from '../../../core/faults/fault';
import type { AlarmKind } from '../../../domain/alarms';
import { SYSTEM, type Work } from '../../context';
import type { Db } from '../../db/database';
import { INTEGER, JSON_TEXT, orNull, TEXT, type RowOf, type TableSpec } from '../../db/tableSpec';
import { readAll } from '../../store/query';

export const CHANNELS = 'alarm-channels';

export interface Channel {
  id: number;
  name: string;
  alarms: boolean | null;
  kinds: AlarmKind[] | null;
  repeatMinutes: number;
  approvals: boolean | null;
  enabled: boolean | null;
}

const WITHOUT_SECRETS = ['id', 'name', 'alarms', 'kinds', 'repeatMinutes', 'approvals', 'enabled'];

export async function enabledChannels(work: Work) {
  const all = await readAll({ ...work, actor: SYSTEM }, CHANNELS, WITHOUT_SECRETS);
  return (all as unknown as Channel[]).filter(({ enabled }) => enabled);
}

export const laneOf = (channelId: number) => `channel ${channelId}`;

/** The newest message to a channel about an alarm that has not cleared. */
const TOLD = { alarmId: INTEGER, channelId: INTEGER, deliveryId: TEXT, at: INTEGER };

/** A channel's last try. It is no field of the channel, or each delivery would be an audited edit. */
const TRIES = {
  channelId: INTEGER,
  at: INTEGER,
  fault: orNull(JSON_TEXT),
  failingSince: orNull(INTEGER),
};

export const CHANNEL_TABLES: TableSpec[] = [
  { name: 'channel_alarms', columns: TOLD, primaryKey: ['alarmId', 'channelId'] },
  { name: 'channel_tries', columns: TRIES, primaryKey: ['channelId'] },
];

export const withChannels = (db: Db) =>
  db as unknown as Kysely<{
    channel_alarms: RowOf<typeof TOLD>;
    channel_tries: RowOf<typeof TRIES>;
  }>;

export const toldIn = (db: Db) => withChannels(db).selectFrom('channel_alarms').selectAll();

export async function lastTries(db: Db) {
  const rows = await withChannels(db).selectFrom('channel_tries').selectAll().execute();
  return new Map(
    rows.map(({ channelId, fault, ...times }) => [
      channelId,
      { ...times, fault: fault === null ? null : (JSON.parse(fault) as Fault) },
    ]),
  );
}

/** Without a fault, it was delivered. */
export async function noteTry(db: Db, channelId: number, failure?: Fault) {
  const [at, fault] = [Date.now(), failure ? JSON.stringify(failure) : null];
  const since = sql<number>`coalesce(channel_tries."failingSince", excluded."failingSince")`;
  await withChannels(db)
    .insertInto('channel_tries')
    .values({ channelId, at, fault, failingSince: failure ? at : null })
    .onConflict((known) =>
      known.column('channelId').doUpdateSet({ at, fault, failingSince: failure ? since : null }),
    )
    .execute();
}
