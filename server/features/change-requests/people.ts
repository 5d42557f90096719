import { canOpen, isAdmin, mayApproveOn } from '../../../core/access';
import type { Step } from '../../../core/approvals';
import { approvalFault } from '../../../domain/approvalFaults';
import type { Actor, Context } from '../../context';
import { serverFault } from '../../faults';
import { enabledAccounts } from '../../identity/accounts';
import { Refusal } from '../../refusal';
import { OPEN, type Audience, type Request } from './store';

// Who may do what with a request.

export function maySeeAll(actor: Actor, { view, scope }: Audience): boolean {
  const hasAll = (kind: 'table' | 'operator', own = actor.scope[kind]) =>
    !own || (scope[kind]?.every((key) => own.includes(key)) ?? false);
  const opens = (pages: readonly string[]) => pages.some((page) => canOpen(actor, page));
  return view.every(opens) && hasAll('table') && hasAll('operator');
}

const mayApprove = (actor: Actor, audience: Audience) =>
  maySeeAll(actor, audience) &&
  audience.approve.every((pages) => pages.some((page) => mayApproveOn(actor, page)));

/** A token is the author only of what it asked for itself. */
export const isAuthor = (
  { id, token }: Actor,
  { authorId, tokenId }: Pick<Request, 'authorId' | 'tokenId'>,
) => id === authorId && (!token || token.id === tokenId);

export const approversOf = async (context: Context, { audience, authorId }: Request) =>
  (await enabledAccounts(context)).filter(
    (account) => account.id !== authorId && mayApprove(account, audience),
  );

export const stepOf = ({ steps }: Request, step: Step) => steps.find((each) => each.step === step);

export function wrongState({ state: label, cause }: Request): Refusal {
  const fault = cause
    ? approvalFault('step.stateBecause', { label, cause: cause.fault })
    : approvalFault('step.state', { label });
  return new Refusal(409, fault);
}

type Check = (actor: Actor, request: Request, context: Context) => Refusal | false | undefined;

const byApprover: Check = (actor, { authorId, audience }, { catalog }) => {
  if (actor.id === authorId) return new Refusal(403, approvalFault('step.own'));
  if (mayApprove(actor, audience)) return undefined;
  const label = audience.approve.map(
    ([page = '']) => catalog.pages.find(({ path }) => path === page)?.label ?? page,
  );
  return new Refusal(403, approvalFault('step.notApprover', { label }));
};

const byAuthor: Check = (actor, request) =>
  !isAuthor(actor, request) && new Refusal(403, approvalFault('step.notAuthor'));

const stillWaiting: Check = (_, request) => {
  if (request.state !== 'waiting') return wrongState(request);
  const isOver = (request.dueAt ?? Infinity) <= Date.now();
  return isOver && new Refusal(409, approvalFault('missed.unapproved'));
};

const byWithdrawer: Check = (actor, request, context) => {
  if (request.state === 'waiting') return byAuthor(actor, request, context);
  if (!isAuthor(actor, request)) return byApprover(actor, request, context);
  // Otherwise what was approved for a weekend could be made to stay.
  const isBound = request.isProposed && !OPEN.includes(request.state) && request.dueAt !== null;
  return isBound ? new Refusal(403, approvalFault('step.ownRevert')) : undefined;
};

const CHECKS: Record<Step, Check[]> = {
  approve: [byApprover, stillWaiting],
  reject: [byApprover, stillWaiting],
  override: [
    byAuthor,
    (actor) => !isAdmin(actor) && new Refusal(403, serverFault('access.adminOnly')),
    stillWaiting,
    // One person could otherwise end the rules for good, or make their own reviewer.
    (_, { holds }) =>
      holds.some(({ rule }) => !rule) && new Refusal(403, approvalFault('step.noOverriding')),
  ],
  review: [
    byApprover,
    (_, { needsReview }) => !needsReview && new Refusal(409, approvalFault('step.noOverride')),
  ],
  withdraw: [
    byWithdrawer,
    (_, request) => !OPEN.includes(request.state) && request.dueAt === null && wrongState(request),
    (_, { state, tries }) =>
      state === 'scheduled' && tries > 0 && new Refusal(409, approvalFault('step.started')),
  ],
  renew: [
    byAuthor,
    (_, request) => !['stale', 'missed'].includes(request.state) && wrongState(request),
    (_, { renewedAs: id }) =>
      id !== null && new Refusal(409, approvalFault('step.renewed', { id })),
    (_, { isNews }) => !isNews && new Refusal(409, approvalFault('step.forgotten')),
  ],
  dismiss: [byAuthor, (_, request) => !request.isNews && wrongState(request)],
};

/** Why the actor cannot take the step now. */
export function whyNot(step: Step, actor: Actor, request: Request, context: Context) {
  for (const check of CHECKS[step]) {
    const refusal = check(actor, request, context);
    if (refusal) return refusal;
  }
  return undefined;
}
