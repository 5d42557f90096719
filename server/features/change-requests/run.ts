import { Role } from '../../../core/access';
import { NEEDS_APPROVAL, type Hold } from '../../../core/approvals';
import { FaultError, saying, type Fault } from '../../../core/faults/fault';
import { approvalFault } from '../../../domain/approvalFaults';
import type { Actor, Context, Principal } from '../../context';
import { judge, readRules, refuseHeld } from '../../engine/gate';
import { digestOfHash } from '../../engine/planDigest';
import { findAccount } from '../../identity/accounts';
import { liveTokens, tokenOf } from '../../identity/apiTokens';
import { perContext } from '../../perContext';
import { Refusal } from '../../refusal';
import { asSystem } from '../../scope';
import type { Turn } from '../../submitOptions';
import { move, moveByServer, needUnmoved, Overtaken } from './moves';
import { stepOf, wrongState } from './people';
import { operationOf, rehearse } from './rehearsal';
import { findRequest, OPEN, outlineOf, readCall, type Request } from './store';

const LATEST_MINUTES = 15;

/** A command is recorded long before this is over. After that, whoever comes can only join it. */
export const LEASE_MS = 5000;

/** The author with today's rights. One who is disabled or gone has none, and nor has a token that ended. */
async function authorOf(context: Context, request: Request): Promise<Principal> {
  const { authorId: id, author: username, tokenId, runAt, via, address } = request;
  const { reader } = context.database;
  // A group's roles lapse between sign-ins, and nobody should have to sign in at midnight.
  const account = await findAccount(context, { id }, reader, 'as last signed on');
  const stored = await liveTokens(reader)
    .selectAll()
    .where('id', '=', tokenId ?? '')
    .executeTakeFirst();
  const token = stored && tokenOf(stored);
  const actor: Actor =
    account && !account.disabled && (!tokenId || token)
      ? { ...account, token }
      : { id, username, type: Role.User, allowedPages: [], scope: {} };
  return {
    actor,
    via: runAt ? 'schedule' : via,
    address: address ?? undefined,
    hidesSecrets: true,
  };
}

export const approversIn = (request: Request) => [stepOf(request, 'approve')?.by ?? []].flat();

/** A rule or an approver may have come since. An approval holds only for what its approver could give. */
export const clears = ({ isProposed, audience, holds }: Request, { rule, page, fault }: Hold) =>
  rule
    ? isProposed === 1 && audience.approve.some((pages) => pages.join() === page)
    : holds.some((known) => known.fault.key === fault.key);

class Late extends Error {}

function endAs(context: Context, from: Request, state: 'stale' | 'missed', cause: Fault) {
  const changes = { state, cause: saying(cause), dueAt: null, isNews: 1 };
  return moveByServer(context, { from, changes, news: state, action: state });
}

/** Ends the request as stale if the error is its own. Any other is thrown, and it is tried again. */
async function endIfRefused(context: Context, request: Request, error: unknown) {
  if (error instanceof Overtaken) return;
  const status = error instanceof Refusal ? error.status : 400;
  if (!(error instanceof FaultError) || status >= 500) throw error;
  const isHeld = error instanceof Refusal && error.details.code === NEEDS_APPROVAL;
  const cause =
    status === 403
      ? approvalFault('stale.lostRight')
      : status === 412
        ? approvalFault('stale.changed')
        : approvalFault(isHeld ? 'stale.held' : 'stale.refused', { cause: error.fault });
  await endAs(context, request, 'stale', cause);
}

/** A command's input says all that it does, so a table's new name does not call off its closing. */
const boundHash = (context: Context, request: Request) =>
  operationOf(context, request.operation).isCommand ? undefined : outlineOf(context, request).hash;

function turnOf(context: Context, request: Request, isLate: boolean): Turn {
  const { id, tries, revertAt, runAt, isProposed } = request;
  const revertsAt = revertAt === null ? null : Date.parse(revertAt);
  return {
    request: `${id}`,
    approvers: approversIn(request),
    clears: (hold) => clears(request, hold),
    async begin(db) {
      await needUnmoved(db, request);
      if (isLate) throw new Late();
      const lease = { tries: tries + 1, dueAt: Date.now() + LEASE_MS };
      await move(asSystem(context, db), request, lease);
    },
    async end(db, failure) {
      const [work, now] = [asSystem(context, db), await findRequest(db, id)];
      if (now.state !== 'scheduled') return;
      // Its author is there to see what happens to any other.
      const isTold = runAt !== null || (isProposed === 1 && !now.needsReview);
      if (!failure) {
        const changes = { state: 'applied', dueAt: revertsAt, tries: 0 } as const;
        return move(work, now, changes, isTold ? 'applied' : undefined);
      }
      const cause = saying(failure.refusal.fault);
      const dueAt = failure.mayBeDone ? revertsAt : null;
      const changes = {
        state: 'missed',
        cause,
        dueAt,
        tries: 0,
        isNews: Number(isTold) | isProposed,
      } as const;
      await move(work, now, changes, isTold ? 'missed' : undefined);
    },
  };
}

async function run(context: Context, request: Request) {
  const { id, runAt, createdAt, steps, reason, tries } = request;
  const lateness = Date.now() - Date.parse(runAt ?? steps.at(-1)?.at ?? createdAt);
  const isLate = lateness > LATEST_MINUTES * 60_000;
  try {
    // A command that was begun may have gone out in time.
    if (isLate && tries === 0) throw new Late();
    const [{ call, uploads }, hash] = [await readCall(context, id), boundHash(context, request)];
    await context.submit(await authorOf(context, request), call.name, call.given, {
      encoding: call.encoding,
      uploads,
      digest: hash && digestOfHash(context, hash),
      reason: reason ?? undefined,
      turn: turnOf(context, request, isLate),
    });
  } catch (error) {
    if (!(error instanceof Late)) return endIfRefused(context, request, error);
    await endAs(
      context,
      request,
      'missed',
      approvalFault('missed.late', { minutes: LATEST_MINUTES }),
    );
  }
}

const underWay = perContext(() => new Map<number, Promise<unknown>>());

/** Joins what this instance is doing with the request, or else starts on it. It only saves work. */
export function alone(context: Context, { id }: Request, work: () => Promise<unknown>) {
  const own = underWay(context);
  const running = own.get(id) ?? work().finally(() => own.delete(id));
  own.set(id, running);
  return running;
}

/** Says whether its time had come. One that still waits for an approval then is missed. */
export async function runIfDue(context: Context, request: Request): Promise<boolean> {
  const { state, dueAt, tries } = request;
  if (!OPEN.includes(state) || (tries === 0 && (dueAt ?? Infinity) > Date.now())) return false;
  const missing = () => endAs(context, request, 'missed', approvalFault('missed.unapproved'));
  if (state === 'waiting') await missing();
  else if (Number(dueAt) <= Date.now()) await alone(context, request, () => run(context, request));
  else await alone(context, request, () => Promise.resolve());
  return true;
}

/** Plans an open request again, and ends it as stale unless it would still do the same. */
export async function recheck(context: Context, request: Request): Promise<void> {
  if (!OPEN.includes(request.state) || request.tries > 0) return;
  try {
    const [{ call, uploads }, author] = [
      await readCall(context, request.id),
      await authorOf(context, request),
    ];
    const { outline, load } = await rehearse(context, author, call, {
      uploads,
      runAt: request.runAt,
    });
    if ((boundHash(context, request) ?? outline.hash) !== outline.hash)
      throw new Refusal(412, approvalFault('stale.changed'));
    const db = context.database.reader;
    const holds = await judge({ context, db, actor: author.actor }, await readRules(db)).holdsOn(
      load,
    );
    refuseHeld(holds.filter((hold) => !clears(request, hold)));
  } catch (error) {
    await endIfRefused(context, request, error);
  }
}

/** The request as it is now, for someone who has just set it off. Throws if that came to nothing. */
export async function outcomeOf(context: Context, id: number): Promise<Request> {
  const request = await findRequest(context.database.reader, id);
  if (request.state === 'stale' || request.state === 'missed') throw wrongState(request);
  return request;
}
