import { defineOperation } from '../../engine/operation';
import { keyOf } from '../../http/resourceRoutes';
import { getRecord } from '../../store/disclosure';
import { DELIVERY, TEST } from './delivery';
import { CHANNELS, laneOf } from './store';
import { queueOverdue, REMIND } from './telling';

export default [
  // It looks again under the audit's lock, so two instances send one reminder.
  defineOperation({
    name: REMIND,
    action: 'update',
    access: 'server',
    effects: [DELIVERY],
    plan: () => ({ write: queueOverdue }),
  }),

  defineOperation({
    name: `${CHANNELS}.test`,
    action: 'test',
    access: { pages: [`/${CHANNELS}`], adminOnly: true },
    http: `POST /${CHANNELS}/:id/test`,
    describe: {
      tags: ['Alarm Channels'],
      summary: 'Send a test, and wait for the outcome',
      description:
        '502 if the message did not get through. A failed test raises no alarm, and leaves ' +
        "`lastTry` as it was. Success clears the channel's own alarm.",
    },
    effects: [TEST],
    isCommand: true,
    neverHeld: true,
    async plan(read, input) {
      const channels = read.context.catalog.get(CHANNELS);
      const { id, name } = await getRecord(read, channels, keyOf(channels, input));
      const channelId = Number(id);
      return {
        effects: [{ kind: TEST.name, lane: `${laneOf(channelId)} test`, payload: { channelId } }],
        event: { resource: CHANNELS, key: `${channelId}`, details: { name } },
      };
    },
    // The channel works, so its lane need not rest any longer.
    afterwards: ({ deliver }, answer, { id }) => deliver([laneOf(Number(id))]).then(() => answer),
  }),
];
