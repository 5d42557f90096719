import { approvalsIn, Role } from '../../../core/access';
import type { Fault } from '../../../core/faults/fault';
import { asList, sameValue, type Values } from '../../../core/values';
import { approvalFault } from '../../../domain/approvalFaults';
import type { Change, Work } from '../../context';
import { readCredentials } from '../../identity/credentials';
import { listIn } from '../../identity/rights';
import { allRoles, powersOf } from '../roles/approvals';

// The changes to users by which one person could become their own second person.

const IDENTITY = ['email', 'loginConfirmation', 'requireTotp', 'ssoSubject', 'ssoIssuer'];

/** A field that was added later is null in older records, where a form sends false. */
const differs = (before: Values | null, after: Values, name: string) =>
  !sameValue(before?.[name] || null, after[name] || null);

/** Of a User, also of one who is disabled, or whose groups' roles have lapsed. */
async function approvalsOf(work: Work, user: Values | null): Promise<string[]> {
  if (user?.type !== Role.User) return [];
  const groups = listIn((await readCredentials(work.db, Number(user.id ?? 0)))?.ssoGroups);
  const held = (await allRoles(work)).filter(
    (role) =>
      asList(user.roles).includes(role.id) || role.groups.some((group) => groups.includes(group)),
  );
  const pages = user.allowedPages === null ? null : asList(user.allowedPages).map(String);
  return powersOf(
    work,
    held.flatMap(({ rights }) => rights),
    pages,
  );
}

const groupsApprove = async (work: Work) =>
  (await allRoles(work)).some(({ groups, rights }) => groups[0] && approvalsIn(rights)[0]);

/** Whoever single sign-on knows can be an approver by their next sign-in, if any group makes one. */
export const isApprover = async (work: Work, user: Values | null) =>
  user?.type === Role.Admin ||
  (await approvalsOf(work, user)).length > 0 ||
  (Boolean(user?.ssoSubject) && (await groupsApprove(work)));

/** An empty list means all. */
const widens = (before: unknown[], after: unknown[]) =>
  before.length > 0 && (after.length === 0 || after.some((key) => !before.includes(key)));

async function gainsApproval(work: Work, before: Values | null, after: Values) {
  if (before?.type === Role.Admin || after.type === Role.Admin) return before?.type !== Role.Admin;
  const [had, has] = [await approvalsOf(work, before), await approvalsOf(work, after)];
  const isWider = ['tables', 'partners'].some((name) =>
    widens(asList(before?.[name]), asList(after[name])),
  );
  return has.some((right) => isWider || !had.includes(right));
}

export async function bypass(
  work: Work,
  { before, after, given }: Change,
): Promise<Fault | undefined> {
  if (!after) return undefined;
  if (await gainsApproval(work, before, after)) return approvalFault('hold.approver');
  if (!(await isApprover(work, before)) && !(await isApprover(work, after))) return undefined;
  if (before?.disabled && !after.disabled) return approvalFault('hold.enabled');
  const setsIdentity =
    Boolean(given.password) || IDENTITY.some((name) => differs(before, after, name));
  return setsIdentity && before?.id !== work.actor.id ? approvalFault('hold.identity') : undefined;
}

/** It disables the user, and does nothing else. Only a User's pages mean anything. */
export function stops({ before, after, given }: Change): boolean {
  if (!before || !after?.disabled || given.password) return false;
  if (after.type === Role.User && !sameValue(before.allowedPages, after.allowedPages)) return false;
  const free = ['disabled', 'version', 'allowedPages'];
  return Object.keys(after).every((name) => free.includes(name) || !differs(before, after, name));
}
