import { canOpen, isAdmin, Role, ROLE_PAGES, type PageRights } from '../../../core/access';
import { REQUESTS_PAGE } from '../../../core/approvals';
import type { Audience, SharedFilter } from '../../../core/preferences';
import { ALARMS } from '../../../domain/alarms';
import { ROLE_LABELS } from '../../../resources/users.resource';
import type { Actor, Work } from '../../context';
import { findAccount } from '../../identity/accounts';
import { listIn } from '../../identity/rights';
import { seesAllOf } from '../../scope';
import { tables, type ShareRow } from './store';

// A filter is shared with a role that an Admin has defined, or with a type of user whose pages are
// fixed. People know only of their own roles, and so share only with those. An Admin knows of all.

/** These lists take no right, since each shows people only what is theirs to see. */
const FOR_EVERYONE = [`/${ALARMS}`, REQUESTS_PAGE];

const opensList = (user: PageRights, list: string) =>
  FOR_EVERYONE.includes(list) || canOpen(user, list);

type Holders = Pick<ShareRow, 'roleId' | 'userType'>;

const roleOf = ({ roleId, userType }: Holders) =>
  roleId === null ? `type:${userType}` : `role:${roleId}`;

type KnownRole = Audience & Holders & { rights: PageRights };

async function knownRoles({ context, db, actor }: Work): Promise<KnownRole[]> {
  const held = (await findAccount(context, { id: Number(actor.id) }, db))?.roles ?? [];
  const all = tables(db).selectFrom('roles').select(['id', 'name', 'rights']);
  const defined = (await all.orderBy('name_folded').execute())
    .filter(({ name }) => isAdmin(actor) || held.some((role) => role.name === name))
    .map(({ id, name, rights }) => ({
      roleId: id,
      userType: null,
      roleName: name,
      rights: { type: Role.User, allowedPages: [], rights: listIn(rights) },
    }));
  const types = [...ROLE_LABELS]
    .filter(([type]) => type !== Role.User && (isAdmin(actor) || type === actor.type))
    .map(([type, roleName]) => ({
      roleId: null,
      userType: type,
      roleName,
      rights: { type, allowedPages: ROLE_PAGES[type] ?? [] },
    }));
  return [...defined, ...types].map((each) => ({ ...each, role: roleOf(each) }));
}

/** Those that the actor may share a filter of this list with. */
export async function rolesFor(work: Work, list: string): Promise<KnownRole[]> {
  const lists = [...FOR_EVERYONE, ...work.context.catalog.pages.map(({ path }) => path)];
  if (!lists.includes(list) || !opensList(work.actor, list)) return [];
  return (await knownRoles(work)).filter(({ rights }) => opensList(rights, list));
}

/** One partner's filter must not reach another. What an Admin shares is meant for the whole role. */
const reaches = (actor: Actor, { scope }: ShareRow) =>
  scope === null || seesAllOf(actor, JSON.parse(scope) as Actor['scope']);

/** The shared filters that the actor has: their own, their roles', and for an Admin all. */
export async function visibleShares(work: Work, wanted: { list: string } | { id: number }) {
  const { db, actor } = work;
  const known = new Set((await knownRoles(work)).map(({ role }) => role));
  const rows = await tables(db)
    .selectFrom('shared_filters')
    .selectAll()
    .select((eb) => [
      eb.selectFrom('users').select('username').whereRef('id', '=', 'ownerId').as('owner'),
      eb.selectFrom('roles').select('name').whereRef('id', '=', 'roleId').as('roleName'),
    ])
    .where((eb) => eb.and(wanted))
    .orderBy('id')
    .execute();
  const labels: ReadonlyMap<number | null, string> = ROLE_LABELS;
  return rows.flatMap((row): (SharedFilter & { list: string })[] => {
    const [{ id, list, name, search }, role, isOwn] = [row, roleOf(row), row.ownerId === actor.id];
    if (!isOwn && !(known.has(role) && opensList(actor, list) && reaches(actor, row))) return [];
    const roleName = row.roleName ?? labels.get(row.userType) ?? '';
    return [{ id, list, name, search, role, roleName, owner: row.owner ?? '', isOwn }];
  });
}
