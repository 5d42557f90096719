import { NEEDS_APPROVAL, REQUESTS, type Hold } from '../../../core/approvals';
import { FaultError, saying, type Fault } from '../../../core/faults/fault';
import { SYSTEM, type Context, type Principal } from '../../context';
import { Refusal } from '../../refusal';
import { asSystem } from '../../scope';
import type { Turn } from '../../submitOptions';
import { moveByServer, needUnmoved, Overtaken } from './moves';
import { approversIn, clears, LEASE_MS } from './run';
import { isUnsettled, stopsOf, whyNotStart, type Stop } from './stops';
import { outlineOf, type Request } from './store';

export const REVERT = `${REQUESTS}.revert`;

const MOST_LISTED = 100;
const LONGEST_WAIT_MS = 15 * 60_000;

export type Left = Pick<Request, 'resource' | 'key'> & { fault: Fault };

/** A request's last move, with what its revert has left as it is. */
export const ending = ({ cause, state }: Request, left: Left[]) => ({
  changes: {
    state: 'reverted' as const,
    dueAt: null,
    skipped: left
      .slice(0, MOST_LISTED)
      .map(({ resource, key, fault }) => ({ resource, key, ...saying(fault) })),
    skippedCount: left.length,
    isNews: Number(left.length > 0),
    cause: state === 'missed' ? cause : null,
  },
  news: left.length > 0 ? ('partlyReverted' as const) : ('reverted' as const),
});

/**
 * The rules saw the revert when it was asked for. What they hold now is more than that: a record that
 * has come to follow another since, or a role that has come to approve.
 */
const clearsRevert = (context: Context, request: Request) => (hold: Hold) =>
  hold.rule
    ? hold.fault.key !== 'hold.maximum' && clears(request, hold)
    : outlineOf(context, request).revertBypasses.includes(hold.fault.key);

/** In the author's name, but whatever has become of their rights: the change was allowed only with it. */
function asAuthor(
  context: Context,
  request: Request,
  name: string,
  input: object,
  own: Partial<Turn>,
) {
  const { id, authorId, author, reason } = request;
  const principal: Principal = {
    actor: { ...SYSTEM, id: authorId, username: author },
    via: 'schedule',
    hidesSecrets: true,
  };
  const turn: Turn = {
    request: `${id} revert`,
    approvers: approversIn(request),
    clears: () => true,
    begin: (db) => needUnmoved(db, request),
    end: () => Promise.resolve(),
    ...own,
  };
  return context.submit(principal, name, input, { reason: reason ?? undefined, turn });
}

class Hindered extends Error {
  constructor(readonly why: Fault | 'done') {
    super();
  }
}

/** Gives the failure, if there is one. */
async function start(context: Context, stop: Stop, index: number): Promise<Refusal | undefined> {
  const { request, key, opposite } = stop;
  let refusal: Refusal | undefined;
  await asAuthor(context, request, opposite.name, opposite.inputFor(key), {
    request: `${request.id} revert ${request.tries}.${index}`,
    async begin(db) {
      await needUnmoved(db, request);
      if (await isUnsettled({ context }, stop)) throw new Overtaken();
      const why = await whyNotStart(asSystem(context, db), stop);
      if (why) throw new Hindered(why);
    },
    end: (_, failure) => Promise.resolve(void (refusal = failure?.refusal)),
  });
  return refusal;
}

/** Starts again what the request's command has stopped. One that fails holds up no other. */
async function startAll(context: Context, request: Request, stops: Stop[]) {
  const left: Left[] = [];
  const outcomes = await Promise.allSettled(
    stops.map((stop, index) => start(context, { ...stop, request }, index)),
  );
  for (const [index, outcome] of outcomes.entries()) {
    const error: unknown = outcome.status === 'rejected' ? outcome.reason : outcome.value;
    const isGone =
      outcome.status === 'rejected' && error instanceof Refusal && error.status === 404;
    const why = error instanceof Hindered ? error.why : isGone && error.fault;
    if (error instanceof Error && !why) throw error;
    if (why && why !== 'done')
      left.push({ ...request, key: stops[index]?.key ?? null, fault: why });
  }
  await moveByServer(context, { from: request, ...ending(request, left), action: 'revert' });
}

/** A revert is never too late. One that fails is tried again, ever more rarely. */
export async function revert(context: Context, due: Request): Promise<void> {
  let request = due;
  try {
    const stops = stopsOf(context, due);
    if (!stops) {
      await asAuthor(
        context,
        request,
        REVERT,
        { id: request.id },
        { clears: clearsRevert(context, request) },
      );
      return;
    }
    for (const stop of stops) if (await isUnsettled({ context }, stop)) return;
    const changes = { tries: due.tries + 1, dueAt: Date.now() + LEASE_MS };
    if (!(await moveByServer(context, { from: due, changes }))) return;
    request = { ...due, ...changes, version: due.version + 1 };
    await startAll(context, request, stops);
  } catch (error) {
    if (error instanceof Overtaken) return;
    if (!(error instanceof FaultError)) throw error;
    if (error instanceof Refusal && error.details.code === NEEDS_APPROVAL) {
      const last = ending(request, [{ ...request, fault: error.fault }]);
      await moveByServer(context, { from: request, ...last, action: 'revert' });
      return;
    }
    const lateness = Date.now() - Date.parse(request.revertAt ?? '');
    const dueAt = Date.now() + Math.min(Math.max(lateness, LEASE_MS), LONGEST_WAIT_MS);
    const changes = { dueAt, cause: saying(error.fault), isNews: 1 };
    await moveByServer(context, {
      from: request,
      changes,
      news: due.cause ? undefined : 'notReverted',
    });
  }
}
