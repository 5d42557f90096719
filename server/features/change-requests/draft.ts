import type { Deferral, HeldPreview, Hold } from '../../../core/approvals';
import { saying } from '../../../core/faults/fault';
import { approvalFault } from '../../../domain/approvalFaults';
import type { Planning, Work } from '../../context';
import { batchesOf, writeBatches } from '../../db/database';
import { judge, readRules, refuseHeld } from '../../engine/gate';
import type { Preparing } from '../../engine/operation';
import type { Plan } from '../../engine/planning';
import { readMoment } from '../../http/queries';
import { lazily } from '../../pace';
import { fieldError, Refusal } from '../../refusal';
import { eventAbout } from './moves';
import { tell } from './notices';
import { rehearse } from './rehearsal';
import {
  asStored,
  jsonBytes,
  OPEN,
  PREVIEW,
  requestsIn,
  tables,
  writePart,
  type Call,
  type Request,
} from './store';

// A call's way into the table: rehearsed with no lock held, and then judged and stored under it.

const LEAST_AHEAD_MS = 1000;
const MOST_OPEN = 1000;

function readTimes({ now }: Planning, asked: Deferral) {
  const [runAt, revertAt] = (['runAt', 'revertAt'] as const).map((name) => {
    const time = asked[name] ? readMoment(name, asked[name]) : null;
    if (time && Date.parse(time) < Date.parse(now) + LEAST_AHEAD_MS)
      throw fieldError({ [name]: approvalFault('later.tooSoon', { name }) });
    return time;
  });
  if (runAt && revertAt && revertAt <= runAt)
    throw fieldError({ revertAt: approvalFault('later.revertFirst') });
  return { runAt: runAt ?? null, revertAt: revertAt ?? null };
}

export async function draftOf(
  read: Preparing,
  call: Call,
  uploads: Map<string, Uint8Array>,
  asked: Deferral,
) {
  const { context, principal, progress } = read;
  const times = readTimes(read, asked);
  const input = await jsonBytes(call);
  const willRevert = times.revertAt !== null;
  const options = { uploads, runAt: times.runAt, willRevert, progress };
  const rehearsal = await rehearse(context, principal, call, options);
  const parts = new Map<string, Uint8Array>([
    ['call', input],
    [PREVIEW, await jsonBytes(rehearsal.preview)],
    ...[...uploads.values()].map((bytes, index) => [`file ${index}`, bytes] as const),
  ]);
  return { ...rehearsal, ...times, operation: call.name, parts };
}

export type Draft = Awaited<ReturnType<typeof draftOf>>;

async function needRoom({ db, actor }: Work) {
  const open = await requestsIn(db)
    .select('id')
    .where('state', 'in', OPEN)
    .where('authorId', '=', actor.id)
    .execute();
  if (open.length >= MOST_OPEN)
    throw new Refusal(409, approvalFault('later.tooMany', { limit: MOST_OPEN }));
}

async function store(work: Work, request: Request, { parts, marks }: Draft) {
  const requestId = request.id;
  await tables(work.db).insertInto('change_requests').values(asStored(request)).execute();
  for (const [name, bytes] of parts) await writePart(work, requestId, name, bytes);
  for (const [resource, keys] of marks) {
    const rows = lazily(keys, (key) => ({ requestId, resource, key }));
    await writeBatches(work.db, 'change_request_marks', batchesOf(rows));
  }
}

function withRevert(own: Hold[], ofRevert: Hold[]): Hold[] {
  const causeOf = ({ rule, fault }: Hold) => rule?.id ?? fault.key;
  const further = ofRevert.filter((hold) => !own.some((each) => causeOf(each) === causeOf(hold)));
  return [
    ...own,
    ...further.map((hold) => ({
      ...hold,
      ...saying(approvalFault('hold.revert', { cause: hold.fault })),
    })),
  ];
}

/** The rules are asked under the lock, so that calls at one moment count together too. */
export async function planRequest(
  read: Planning,
  draft: Draft,
  proposes: boolean | 'if held',
  reason = read.reason,
) {
  const { context, db, actor, principal, now } = read;
  const { operation, action, resource, key, plannedAt, runAt, revertAt, load, audience } = draft;
  const all = await readRules(db);
  const rules = judge(read, all, Date.parse(runAt ?? now));
  const holds = withRevert(
    await rules.holdsOn(load),
    await judge(read, all).holdsOn(draft.revertLoad),
  );
  if (!proposes && !read.dryRun) refuseHeld(holds);
  await needRoom(read);

  const isProposed = proposes === true || holds.length > 0;
  const last = await requestsIn(db).select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
  const held = [...new Set(holds.map(({ page }) => page))].map((page) => [page]);
  const due = runAt ?? (isProposed ? revertAt : now);
  const request: Request = {
    operation,
    action,
    resource,
    key,
    plannedAt,
    id: (last?.id ?? 0) + 1,
    version: 1,
    state: isProposed ? 'waiting' : 'scheduled',
    authorId: Number(actor.id),
    author: actor.username,
    tokenId: actor.token?.id ?? null,
    token: actor.token?.name ?? null,
    via: principal.via,
    address: principal.address ?? null,
    reason: reason ?? null,
    createdAt: now,
    runAt,
    revertAt,
    dueAt: due === null ? null : Date.parse(due),
    tries: 0,
    isProposed: Number(isProposed),
    needsReview: 0,
    isNews: 0,
    renewedAs: null,
    skippedCount: 0,
    audience: held[0] ? { ...audience, approve: held } : audience,
    holds,
    steps: [],
    cause: null,
    skipped: [],
    outline: context.secretKey.encrypt(JSON.stringify(draft.outline)),
  };
  const standsFor: HeldPreview = { ...draft.preview, ...(holds[0] && { holds }) };
  const times = { ...(runAt && { runAt }), ...(revertAt && { revertAt }) };
  const plan = {
    action: isProposed ? 'propose' : 'schedule',
    event: { ...eventAbout(request), details: { operation, ...times } },
    reason,
    standsFor,
    async write(work) {
      await store(work, request, draft);
      if (isProposed) await tell(work, request, 'proposed');
      else await rules.count(work.db, load, `${request.id}`);
    },
    answer: () => ({ id: request.id }),
  } satisfies Plan;
  return { plan, id: request.id };
}
