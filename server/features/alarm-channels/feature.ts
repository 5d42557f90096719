import { saying } from '../../../core/faults/fault';
import { isoOf } from '../../../core/time';
import { asList, asText, type Values } from '../../../core/values';
import type { Change, Feature, Work } from '../../context';
import { emptyLane } from '../../engine/outbox/claims';
import { serverFault } from '../../faults';
import { wholeAddressProblem } from '../../outbound/providerCall';
import { fieldError } from '../../refusal';
import { mailboxesIn } from './delivery';
import { channelFault } from './faults';
import { keyIn } from './formats';
import { CHANNEL_TABLES, CHANNELS, laneOf, lastTries, withChannels } from './store';
import { remind } from './telling';

const MOST_MAILBOXES = 20;
/** A bare address, without what a mail's header would read as a name, a group or a comment. */
const MAILBOX = /^[\p{L}\p{N}.!#$%&'*+/=?^_`{|}~-]+@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)*$/u;

function addressFault({ context }: Work, { type, address }: Values) {
  if (type !== 'mail') {
    const cause = wholeAddressProblem(asText(address), context.settings.outboundAllow);
    return cause && serverFault('address.refused', { label: 'The address', cause });
  }
  const all = mailboxesIn(address);
  const isSound = all[0] && all.length <= MOST_MAILBOXES && all.every((each) => MAILBOX.test(each));
  return isSound ? undefined : channelFault('channel.mailboxes', { most: MOST_MAILBOXES });
}

async function review(work: Work, changes: Change[]): Promise<undefined> {
  for (const { before, after } of changes) {
    if (!after) continue;
    // One that the settings no longer allow can still be disabled.
    const address = after.address !== before?.address && addressFault(work, after);
    if (address) throw fieldError({ address });
    if (after.type === 'webhook' && !keyIn(asText(after.signingSecret)))
      throw fieldError({ signingSecret: channelFault('channel.secret') });
    if (!after.alarms && !after.approvals)
      throw fieldError({ alarms: channelFault('channel.idle') });
  }
}

/** A channel that is removed, disabled or pointed elsewhere starts afresh. */
async function applied({ db }: Work, changes: Change[]) {
  for (const { before, after } of changes) {
    if (!before || (after?.enabled && after.address === before.address)) continue;
    const id = Number(before.id);
    await emptyLane(db, laneOf(id));
    for (const table of ['channel_alarms', 'channel_tries'] as const)
      await withChannels(db).deleteFrom(table).where('channelId', '=', id).execute();
  }
}

async function present({ context, db }: Work, channels: Values[]) {
  const tries = await lastTries(db);
  for (const channel of channels) {
    const last = tries.get(Number(channel.id));
    const isOnlySaved = channel.type === 'mail' && !context.settings.smtpUrl;
    const fault = last?.fault ?? (isOnlySaved ? channelFault('channel.onlySaved') : undefined);
    channel.lastTry = last
      ? {
          at: isoOf(last.at),
          delivered: !fault,
          ...(fault && saying(fault)),
        }
      : null;
  }
}

export default {
  tables: CHANNEL_TABLES,
  hooks: {
    [CHANNELS]: {
      // "All kinds" is stored in one way.
      prepare: (channel) => (asList(channel.kinds)[0] ? channel : { ...channel, kinds: null }),
      review,
      applied,
      present,
    },
  },
  job: (context) => ({ everyMs: 2000, watches: true, run: () => remind(context) }),
} satisfies Feature;
