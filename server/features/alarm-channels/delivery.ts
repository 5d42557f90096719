import { DAY_MS } from '../../../core/time';
import { asText, type Values } from '../../../core/values';
import type { Context, Effect, Work } from '../../context';
import { announce } from '../../engine/announce';
import { defineEffect, ONLY_ONCE } from '../../engine/effect';
import { OutboundError } from '../../outbound/exchange';
import { sendQueued } from '../../outbound/mail';
import { postToProvider } from '../../outbound/providerCall';
import { Refusal } from '../../refusal';
import { findByKeys, notFound } from '../../store/query';
import { channelFault } from './faults';
import { asMail, BODIES, keyIn, signatureHeaders, type Message } from './formats';
import { CHANNELS, laneOf, noteTry, toldIn } from './store';

// The outbox has only a channel's id. Its address and its secret are read at each try.

interface Delivery {
  channelId: number;
  message: Message;
  /** Later news of this alarm takes its place. */
  alarmId?: number;
}

export const mailboxesIn = (address: unknown) =>
  asText(address)
    .split(/[,;]/)
    .flatMap((each) => each.trim() || []);

async function mail({ mailer }: Context, address: unknown, message: Message) {
  const letter = { ...asMail(message), to: mailboxesIn(address).join(), isToSecret: true };
  const { refused: count } = await sendQueued(mailer, letter);
  // Another try would only reach the others twice.
  if (count > 0) throw new Refusal(502, channelFault('channel.someRefused', { count }));
}

async function sendTo(context: Context, channel: Values, message: Message, id: string) {
  const type = channel.type as keyof typeof BODIES | 'mail';
  if (type === 'mail') return mail(context, channel.address, message);
  const [body, key] = [JSON.stringify(BODIES[type](message)), keyIn(asText(channel.signingSecret))];
  if (type === 'webhook' && !key) throw new Refusal(409, channelFault('channel.secret'));
  const headers = key && signatureHeaders(key, id, body);
  const url = asText(channel.address);
  await postToProvider(context.settings, { url, body, headers, isWhole: true }).catch(
    (error: unknown) => {
      // Only a plain webhook is signed, so only there can the secret be at fault.
      const isRefused = error instanceof OutboundError && error.outcome === 'refused';
      if (type !== 'webhook' || !isRefused) throw error;
      const refusal = channelFault('channel.signedRefused', { cause: error.fault });
      throw new OutboundError('refused', error.fault, { refusal, retryAt: error.retryAt });
    },
  );
}

/** The other side's own words are left out, since they may repeat the address. */
function explain({ outcome, refusal, fault: cause }: OutboundError) {
  if (typeof refusal === 'object') return new Refusal(502, refusal);
  return new Refusal(
    502,
    outcome === 'refused' ? channelFault('channel.refused', { cause }) : cause,
  );
}

const findChannel = async (work: Work, id: number) =>
  (await findByKeys(work, CHANNELS, [id])).get(id);

const DROPPED = 'dropped';

export const DELIVERY = defineEffect<Delivery>({
  name: 'channel',
  repeatable: () => true,
  retries: true,
  worthMs: DAY_MS,
  explain,
  async send(work, { channelId, message, alarmId }, { id }) {
    const channel = await findChannel(work, channelId);
    const newest = toldIn(work.db).where((eb) => eb.and({ alarmId, channelId, deliveryId: id }));
    if (!channel?.enabled || (alarmId && !(await newest.executeTakeFirst()))) return DROPPED;
    return sendTo(work.context, channel, message, id);
  },
  async tried(db, tries, context) {
    for (const { payload, outcome } of tries) {
      if (outcome.state === 'confirmed' && outcome.result === DROPPED) continue;
      await noteTry(
        db,
        payload.channelId,
        outcome.state === 'confirmed' ? undefined : outcome.fault,
      );
      announce({ context, db }, CHANNELS, [{ key: `${payload.channelId}` }]);
    }
  },
});

export const deliveryOf = (delivery: Delivery, id?: string): Effect => ({
  id,
  kind: DELIVERY.name,
  lane: laneOf(delivery.channelId),
  payload: { ...delivery },
});

export const TEST = defineEffect<{ channelId: number }>({
  name: 'channel-test',
  ...ONLY_ONCE,
  explain,
  async send(work, { channelId }, { id, actor: by }) {
    const [{ context }, channel] = [work, await findChannel(work, channelId)];
    if (!channel) throw notFound(context.catalog.get(CHANNELS), channelId);
    const text = `This is a test of the channel ${asText(channel.name)}. Nothing is wrong.`;
    const message: Message = {
      type: 'channel.test',
      timestamp: new Date().toISOString(),
      title: 'Pitboss test',
      text,
      facts: [['Sent by', by]],
      link: `${context.publicUrl()}/${CHANNELS}`,
      data: { id: channelId, message: text },
    };
    await sendTo(context, channel, message, id);
  },
  confirmed: (_, { channelId }) => ({ write: ({ db }) => noteTry(db, channelId) }),
});
