import { Type } from 'typebox';
import type { Step } from '../../../core/approvals';
import { MAX_REASON_LENGTH } from '../../../core/wire';
import { approvalFault } from '../../../domain/approvalFaults';
import { defineOperation } from '../../engine/operation';
import { fieldError } from '../../refusal';
import { inputOf } from '../../store/input';
import { eventAbout, move, MOVE, type Move } from './moves';
import type { News } from './notices';
import { presentRequest, previewFor } from './present';
import { outcomeOf, recheck, runIfDue } from './run';
import { allowed, asStep } from './steps';
import { findRequest, OPEN, type Request } from './store';

const input = inputOf({
  reason: Type.Optional(
    Type.String({ maxLength: MAX_REASON_LENGTH, description: 'Or send it as `X-Reason`.' }),
  ),
});

interface Rules {
  description?: string;
  needsReason?: true;
  /** It lets the request run, so its caller is told if that comes to nothing. */
  releases?: true;
  moveOf(request: Request): [changes: Partial<Request>, news?: News];
}

const stepping = (step: Step, summary: string, rules: Rules) =>
  defineOperation({
    ...asStep(step, summary, rules.description),
    input,
    async plan(read, sent) {
      const request = await allowed(read, step, sent.id);
      const { actor, now: at } = read;
      const reason = sent.reason ?? read.reason ?? null;
      if (rules.needsReason && !reason)
        throw fieldError({ reason: approvalFault('step.needsReason') });
      const steps = [...request.steps, { step, by: actor.username, byId: actor.id, at, reason }];
      const [changes, news] = rules.moveOf(request);
      return {
        event: eventAbout(request),
        reason: reason ?? undefined,
        standsFor: rules.releases && (await previewFor(read, request)),
        write: (work) => move(work, request, { ...changes, steps }, news),
      };
    },
    async afterwards({ context, principal }, _, { id }) {
      let request = await findRequest(context.database.reader, id);
      if (rules.releases) {
        if (!(await runIfDue(context, request))) await recheck(context, request);
        request = await outcomeOf(context, request.id);
      }
      return presentRequest(context, principal.actor, request);
    },
  });

const released = ({ runAt }: Request) =>
  ({ state: 'scheduled', dueAt: runAt ? Date.parse(runAt) : Date.now() }) as const;

export default [
  stepping('approve', "Approve another's request. Without a `runAt` it is applied at once", {
    description: "`?digest=` may name the request's digest. 409 if it turns out stale.",
    releases: true,
    // One that runs at once has the mail that it was applied.
    moveOf: (request) => [released(request), request.runAt ? 'approved' : undefined],
  }),
  stepping('reject', "Reject another's request, with a reason", {
    needsReason: true,
    moveOf: () => [{ state: 'rejected', dueAt: null, isNews: 1 }, 'rejected'],
  }),
  stepping('override', 'As an Admin in an emergency, let your own request run, with a reason', {
    needsReason: true,
    releases: true,
    moveOf: (request) => [{ ...released(request), needsReview: 1 }, 'overridden'],
  }),
  stepping('review', "Say that you have looked at another's override", {
    moveOf: () => [{ needsReview: 0 }],
  }),
  stepping('withdraw', 'Withdraw a request or, once it is applied, its revert', {
    description:
      'One approval covers the revert too, so only another approver can withdraw that of an ' +
      'approved change.',
    moveOf: ({ state }) =>
      OPEN.includes(state)
        ? [{ state: 'withdrawn', dueAt: null }, 'withdrawn']
        : [{ revertAt: null, dueAt: null, ...(state === 'applied' && { cause: null }) }, 'kept'],
  }),
  stepping('dismiss', 'Take a request that went wrong out of your inbox', {
    moveOf: () => [{ isNews: 0 }],
  }),

  defineOperation<string, Move>({
    name: MOVE,
    action: 'update',
    access: 'server',
    async plan({ db }, { from, changes, news, action }) {
      const request = await findRequest(db, from.id);
      if (request.version !== from.version) return { answer: () => false };
      const cause = changes.cause?.message;
      return {
        ...(action && { action, event: eventAbout(request), reason: cause }),
        write: (work) => move(work, request, changes, news),
        answer: () => true,
      };
    },
  }),
];
