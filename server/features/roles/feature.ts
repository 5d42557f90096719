import { rightTo, type AccessVerb } from '../../../core/access';
import { asList } from '../../../core/values';
import { GRANT_PAGES } from '../../../domain/grants/columns';
import type { Change, Feature, Planning } from '../../context';
import { needKnownPages } from '../../identity/rights';
import { approvalHooks, relyOnHolders } from './approvals';

const on = (pages: string, ...verbs: AccessVerb[]) =>
  pages.split(' ').flatMap((page) => verbs.map((verb) => rightTo(page, verb)));

const GRANTS = GRANT_PAGES.join(' ');

const FIRST_ROLES = [
  {
    name: 'Auditor',
    description: 'Reads and exports everything, without secrets.',
    rights: on('*', 'view', 'export'),
  },
  {
    name: 'Support',
    description: 'Answers players: chat, blocks and logs.',
    rights: [
      ...on('/admin-chat /chat-history', 'view', 'edit'),
      ...on(`/overview /logs /table-limits ${GRANTS}`, 'view'),
    ],
  },
  {
    name: 'Risk',
    description: 'Sets betting limits and currency rates.',
    rights: [
      ...on('/limits /limits-templates', 'view', 'create', 'edit', 'remove', 'export'),
      ...on('/currencies', 'view', 'create', 'edit', 'export'),
      ...on('/overview /table-limits /operators /tables /logs /audit', 'view'),
    ],
  },
  {
    name: 'Floor manager',
    description: 'Runs tables and dealers, and prints badges.',
    rights: [
      ...on('/overview /table-operations /admin-chat /chat-history', 'view', 'edit'),
      ...on('/dealers', 'view', 'create', 'edit', 'remove', 'reveal'),
      ...on('/video-monitoring /tables /table-limits', 'view'),
    ],
  },
  {
    name: 'Promotions',
    description: 'Runs campaigns, and grants and cancels free spins and chips.',
    rights: [
      ...on(`/campaigns ${GRANTS}`, 'view', 'create', 'edit'),
      ...on('/campaigns', 'export'),
      ...on('/overview /provider-games', 'view'),
    ],
  },
  {
    name: 'Integrations',
    description: 'Connects operators, providers and sources, and reads their secrets.',
    rights: [
      ...on('/operators /engine-operators /partners-settings', 'view', 'create', 'edit', 'reveal'),
      ...on('/sources /source-proxies', 'view', 'create', 'edit', 'reveal'),
      ...on('/partners /proxies /provider-names /provider-games', 'view', 'create', 'edit'),
      ...on('/overview /tables /logs', 'view'),
    ],
  },
];

/** Only new rights are checked, so that a role outlives a page that a later build lacks. */
async function review(read: Planning, changes: Change[]): Promise<undefined> {
  for (const { before, after } of changes) {
    const kept = asList(before?.rights);
    const added = asList(after?.rights).filter((right) => !kept.includes(right));
    needKnownPages(read.context.catalog, added.map(String));
  }
  await relyOnHolders(read, changes);
}

export default {
  hooks: { roles: { review, ...approvalHooks } },
  seed: { roles: FIRST_ROLES },
} satisfies Feature;
