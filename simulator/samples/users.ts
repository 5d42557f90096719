import { Role } from '../../core/access';
import type { Values } from '../../core/values';

export const DEMO_PASSWORD = 'Pitboss-demo-1';

const user = (username: string, type: number, rest: Values = {}) => ({
  username,
  email: `${username}@example.com`,
  password: DEMO_PASSWORD,
  type,
  ...rest,
});

export const records = {
  roles: [
    {
      name: 'Limits approver',
      description: "Approves others' changes to limits, and to the approval rules.",
      rights: ['/limits', '/limits-templates', '/approval-rules'].flatMap((page) => [
        `${page}:view`,
        `${page}:approve`,
      ]),
    },
  ],
  users: [
    user('studio.tech', Role.User, { allowedPages: ['/sources', '/source-proxies', '/proxies'] }),
    user('riga.floor', Role.GameProvider, { tables: [101, 102, 103, 104] }),
    user('malta.manager', Role.GameProviderExtended, { tables: [201, 202, 206] }),
    user('northlight', Role.Partner, { partners: [1, 2, 3, 4] }),
    user('chat.desk', Role.AdminChatManager),
    // The first of the roles that every install starts with, which only reads.
    user('auditor', Role.User, { roles: [1] }),
    // Risk, and the role above.
    user('risk.lead', Role.User, { roles: [3, 7] }),
  ],
};
