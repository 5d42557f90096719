import { RECEIVER_SECRET } from '../receiver';

/** It leads nowhere until a simulator starts. */
const channel = (name: string, type: string) => ({
  name,
  type,
  address: `https://receiver.example/${type}`,
  enabled: false,
});

export const records = {
  'alarm-channels': [
    { ...channel('On-call pager', 'webhook'), signingSecret: RECEIVER_SECRET },
    {
      ...channel('Shift managers', 'slack'),
      kinds: ['engine', 'stuck', 'croupier'],
      repeatMinutes: 5,
      approvals: true,
    },
    { ...channel('Player protection', 'teams'), kinds: ['harm'] },
  ],
};
