import { approvalsIn, mayApproveOn, Role } from '../../../core/access';
import { warned } from '../../../core/faults/fault';
import { asList, type Values } from '../../../core/values';
import { approvalFault } from '../../../domain/approvalFaults';
import type { Change, Planning, ResourceHooks, Work } from '../../context';
import { untyped } from '../../db/database';
import { listIn } from '../../identity/rights';

// The changes to roles that make approvers.

export async function allRoles({ db }: Work) {
  const roles = await untyped(db)
    .selectFrom('roles')
    .select(['id', 'rights', 'ssoGroups'])
    .execute();
  return roles.map(({ id, rights, ssoGroups }) => ({
    id,
    rights: listIn(rights),
    groups: listIn(ssoGroups),
  }));
}

/** A User's `approve` rights, and the pages on which they can use them. */
export function powersOf({ context }: Work, rights: string[], allowedPages: string[] | null = []) {
  const user = { type: Role.User, rights, allowedPages };
  const paths = context.catalog.pages.map(({ path }) => path);
  return [...approvalsIn(rights), ...paths.filter((path) => mayApproveOn(user, path))];
}

const listOf = (role: Values | null, name: string) => asList(role?.[name]).map(String);

async function makesApprovers(work: Work, { before, after }: Change): Promise<boolean> {
  // Its holders may have `approve` from another role, and lack only the `view` that this one gives.
  const everyPower = (rights: string[]) => powersOf(work, rights, null).length;
  const idle = (await allRoles(work)).flatMap(({ id, rights }) =>
    id !== before?.id && powersOf(work, rights).length < everyPower(rights)
      ? approvalsIn(rights)
      : [],
  );
  const powers = (role: Values | null) => [
    ...powersOf(work, listOf(role, 'rights')),
    ...powersOf(work, [...listOf(role, 'rights'), ...idle]).map((power) => `with others ${power}`),
  ];
  const hasNewGroup = listOf(after, 'ssoGroups').some(
    (group) => !listOf(before, 'ssoGroups').includes(group),
  );
  const had = powers(hasNewGroup ? null : before);
  return powers(after).some((power) => !had.includes(power));
}

/** Those to whom an Admin has given a role that is to approve more. */
async function newApprovers(work: Work, changes: Change[]) {
  const ids = [];
  for (const change of changes)
    if (change.before && (await makesApprovers(work, change))) ids.push(change.before.id);
  if (ids.length === 0) return [];
  return untyped(work.db)
    .selectFrom('users')
    .select(['username', 'version'])
    .where(
      'id',
      'in',
      untyped(work.db).selectFrom('users__roles').select('ownerId').where('target', 'in', ids),
    )
    .orderBy('id')
    .execute();
}

/** An approval is for the holders that its preview has named, and goes stale if another joins them. */
export async function relyOnHolders(read: Planning, changes: Change[]): Promise<void> {
  for (const holder of await newApprovers(read, changes)) read.reliedOn.push(holder);
}

export const approvalHooks: ResourceHooks = {
  bypass: async (work, change) =>
    (await makesApprovers(work, change)) ? approvalFault('hold.approver') : undefined,
  previewer(work) {
    const items: string[] = [];
    return {
      async add(changes) {
        for (const { username } of await newApprovers(work, changes)) items.push(String(username));
      },
      done() {
        const fault = approvalFault('role.holders', { items });
        return Promise.resolve(items[0] ? warned([fault]) : {});
      },
    };
  },
};
