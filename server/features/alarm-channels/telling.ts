import { randomUUID } from 'node:crypto';
import { ALARM_LABELS, ALARMS } from '../../../domain/alarms';
import { SERVER, SYSTEM, type Context, type Work } from '../../context';
import { enqueue, withdraw } from '../../engine/outbox/outbox';
import { asSystem } from '../../scope';
import { alarmsIn, presentAlarm, type AlarmRow } from '../alarms/store';
import { deliveryOf } from './delivery';
import { inUtc, type Message } from './formats';
import { CHANNELS, enabledChannels, toldIn, withChannels, type Channel } from './store';

// Which channel is told what. All writing here happens under the audit's lock.

const HEADLINES = {
  raised: 'Alarm',
  reminder: 'Still unacknowledged',
  acknowledged: 'Acknowledged',
  cleared: 'Cleared',
};

type News = keyof typeof HEADLINES;

function messageOf(context: Context, row: AlarmRow, news: News): Message {
  const { canAcknowledge: _, page: _page, ...alarm } = presentAlarm(SYSTEM, row);
  return {
    type: `alarm.${news}`,
    timestamp: new Date().toISOString(),
    title: `${HEADLINES[news]} (${ALARM_LABELS[alarm.kind]})`,
    text: alarm.message,
    facts: [
      ['Alarm', alarm.id],
      ['Since', inUtc(alarm.since)],
      ['Acknowledged by', alarm.acknowledgedBy],
      ['Note', alarm.note],
    ],
    link: `${context.publicUrl()}/${ALARMS}`,
    data: alarm,
  };
}

/** A channel is not sent the alarm about itself, which could only fail too. */
const wants = ({ id, alarms, kinds }: Channel, { kind, subject }: AlarmRow) =>
  alarms && (!kinds?.[0] || kinds.includes(kind)) && !(kind === 'channel' && subject === `${id}`);

/** It takes the place of what still waits, so nothing arrives out of date, and no reminders pile up. */
async function queue({ context, db }: Work, channelId: number, alarm: AlarmRow, news: News) {
  const [pair, deliveryId] = [{ alarmId: alarm.id, channelId }, randomUUID()];
  const earlier = await withChannels(db)
    .deleteFrom('channel_alarms')
    .where((eb) => eb.and(pair))
    .returning('deliveryId')
    .executeTakeFirst();
  if (earlier) await withdraw(db, [earlier.deliveryId]);
  const [message, isLast] = [messageOf(context, alarm, news), news === 'cleared'];
  await enqueue(db, [deliveryOf({ ...(isLast ? { channelId } : pair), message }, deliveryId)]);
  if (isLast) return;
  const told = { ...pair, deliveryId, at: Date.now() };
  await withChannels(db).insertInto('channel_alarms').values(told).execute();
}

/** What follows an alarm goes to the channels that were told of it. */
export async function tellOfAlarm(work: Work, alarm: AlarmRow, news: News) {
  const ids =
    news === 'raised'
      ? (await enabledChannels(work)).flatMap((each) => (wants(each, alarm) ? each.id : []))
      : (await toldIn(work.db).where('alarmId', '=', alarm.id).execute()).map(
          ({ channelId }) => channelId,
        );
  for (const id of ids) await queue(work, id, alarm, news);
}

export async function tellOfRequest(work: Work, message: Message) {
  const channels = (await enabledChannels(work)).filter(({ approvals }) => approvals);
  await enqueue(
    work.db,
    channels.map(({ id: channelId }) => deliveryOf({ channelId, message })),
  );
}

/** The open alarms that a channel has not heard of, or not for its number of minutes. */
async function overdue(work: Work) {
  const open = await alarmsIn(work.db).selectAll().where('state', '=', 'open').execute();
  if (open.length === 0) return [];
  const rows = await toldIn(work.db).execute();
  const times = new Map(rows.map(({ alarmId, channelId, at }) => [`${alarmId} ${channelId}`, at]));
  return (await enabledChannels(work)).flatMap((channel) =>
    open.flatMap((alarm) => {
      const at = times.get(`${alarm.id} ${channel.id}`);
      const isDue = at === undefined || Date.now() - at >= channel.repeatMinutes * 60_000;
      const news: News = at === undefined ? 'raised' : 'reminder';
      return isDue && wants(channel, alarm) ? { channel, alarm, news } : [];
    }),
  );
}

export async function queueOverdue(work: Work) {
  for (const { channel, alarm, news } of await overdue(work))
    await queue(work, channel.id, alarm, news);
}

export const REMIND = `${CHANNELS}.remind`;

/** It asks for the writer only if something is due. */
export async function remind(context: Context) {
  const [due] = await overdue(asSystem(context));
  if (due) await context.submit(SERVER, REMIND);
}
