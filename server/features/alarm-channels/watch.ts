import { lasting, type Trouble, type Watch } from '../alarms/trouble';
import { channelFault } from './faults';
import { CHANNELS, enabledChannels, lastTries } from './store';

export default {
  kinds: ['channel'],
  everyMs: 5000,
  async find(work, threshold) {
    const tries = await lastTries(work.db);
    return (await enabledChannels(work)).flatMap(({ id, name }): Trouble | [] => {
      const { fault: cause, failingSince: since } = tries.get(id) ?? {};
      // The mail server has an alarm of its own.
      if (!cause || !since || cause.key === 'server.mailFailed') return [];
      return {
        ...lasting('channel', since, threshold),
        subject: `${id}`,
        page: `/${CHANNELS}`,
        fault: channelFault('channel.failing', { name, cause }),
      };
    });
  },
} satisfies Watch;
