import { afterEach, expect } from 'vitest';
import { plain } from '../../../../core/faults/fault';
import { createReceiver } from '../../../../simulator/receiver';
import { SYSTEM } from '../../../context';
import { auditedTransaction } from '../../../engine/audit/chain';
import { cleanUp } from '../../../testing/cleanUp';
import { ok } from '../../../testing/client';
import { startRecorder } from '../../../testing/startLive';
import { startServer } from '../../../testing/startServer';
import { startSmtp } from '../../../testing/startSmtp';
import { alarmsIn, withAlarms } from '../../alarms/store';
import { takeSteps } from '../../alarms/tending';

export const PATH = '/hooks/very-secret?sig=also-secret';

/** A server whose channels lead to a recorder, the simulator's receiver, or a mail server that refuses `gone@`. */
export async function startChannels() {
  const far = await startRecorder('ok');
  const smtp = await startSmtp({
    onRcptTo: ({ address }, _, done) =>
      done(address.startsWith('gone@') ? new Error(`<${address}> is unknown`) : undefined),
  });
  const receiver = createReceiver();
  await receiver.listen();
  cleanUp(() => receiver.app.close());
  const env = { PITBOSS_OUTBOUND_ALLOW: `${far.url},${receiver.url()}`, SMTP_URL: smtp.url };
  const server = await startServer({ env });
  const { admin, context } = server;
  const { database } = context;
  const take = (steps) =>
    auditedTransaction(database, (db) =>
      takeSteps({ context, db, actor: SYSTEM }, { raised: [], changed: [], ...steps }),
    );
  const newest = () => alarmsIn(database.reader).selectAll().orderBy('id', 'desc').limit(1);
  const queued = async () => (await server.rows('sys_outbox')).filter(({ aside }) => !aside);

  afterEach(async () => {
    for (const { id } of await server.rows('alarm_channels'))
      await ok(admin.delete(`/alarm-channels/${Number(id)}`));
    await withAlarms(database.writer).updateTable('alarms').set({ state: 'cleared' }).execute();
  });

  let made = 0;
  const aChannel = (fields = {}) => ({
    name: `Channel ${++made}`,
    type: 'webhook',
    address: far.url + PATH,
    ...fields,
  });
  const lastTry = async ({ id }) => (await ok(admin.get(`/alarm-channels/${id}`))).lastTry;
  return {
    server,
    env,
    far,
    smtp,
    receiver,
    aChannel,
    queued,
    lastTry,
    add: (fields = {}) => ok(admin.post('/alarm-channels', aChannel(fields))),
    raise: async (kind = 'stuck') => {
      const fault = plain('Riga is stuck');
      await take({
        raised: [{ kind, subject: `${++made}`, tableId: 7, fault, since: Date.now() }],
      });
      return newest().executeTakeFirstOrThrow();
    },
    clear: (alarm) =>
      take({ changed: [{ alarm, change: { state: 'cleared', clearedAt: Date.now() } }] }),
    /** Waits until nothing is queued, and takes the calls that have arrived. */
    arrived: async () => {
      await expect.poll(queued, { timeout: 5000 }).toEqual([]);
      return far.calls.splice(0);
    },
    failed: (channel) =>
      expect.poll(() => lastTry(channel), { timeout: 5000 }).toMatchObject({ delivered: false }),
  };
}
