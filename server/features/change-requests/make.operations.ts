import { Type } from 'typebox';
import { type Deferral, type HeldPreview } from '../../../core/approvals';
import { isObject } from '../../../core/values';
import { approvalFault } from '../../../domain/approvalFaults';
import type { Body, Planning, Work } from '../../context';
import { batchesOf, writeBatches } from '../../db/database';
import { judge, readRules, refuseHeld } from '../../engine/gate';
import { defineOperation, type Afterwards, type Preparing } from '../../engine/operation';
import type { Plan } from '../../engine/planning';
import { DEFER } from '../../engine/submit';
import { readBody } from '../../http/body';
import { readMoment } from '../../http/queries';
import { lazily } from '../../pace';
import { fieldError, Refusal } from '../../refusal';
import { closedInputOf } from '../../store/input';
import { eventAbout, move } from './moves';
import { NOTICE, tell } from './notices';
import { presentRequest } from './present';
import { operationOf, rehearse } from './rehearsal';
import { outcomeOf, runIfDue } from './run';
import { allowed, asStep } from './steps';
import {
  asStored,
  findRequest,
  jsonBytes,
  OPEN,
  outlineOf,
  PREVIEW,
  readCall,
  requestsIn,
  tables,
  writePart,
  type Call,
  type Request,
} from './store';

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

async function draftOf(
  read: Preparing,
  call: Call,
  uploads: Map<string, Uint8Array>,
  asked: Deferral,
) {
  const { context, principal, progress } = read;
  const times = readTimes(read, asked);
  const input = await jsonBytes(call);
  const willRevert = times.revertAt !== null;
  const rehearsal = await rehearse(context, principal, call, { uploads, willRevert, progress });
  const parts = new Map<string, Uint8Array>([
    ['call', input],
    [PREVIEW, await jsonBytes(rehearsal.preview)],
    ...[...uploads.values()].map((bytes, index) => [`file ${index}`, bytes] as const),
  ]);
  return { ...rehearsal, ...times, operation: call.name, parts };
}

type Draft = Awaited<ReturnType<typeof draftOf>>;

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

/** The rules are asked under the lock, so that calls at one moment count together too. */
async function planRequest(
  read: Planning,
  draft: Draft,
  proposes: boolean | 'if held',
  reason = read.reason,
) {
  const { context, db, actor, principal, now } = read;
  const { operation, action, resource, key, plannedAt, runAt, revertAt, load, audience } = draft;
  const rules = judge(read, await readRules(db), Date.parse(runAt ?? now));
  const holds = await rules.holdsOn(load);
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

/** One that has only a time for its revert is applied before its caller gets the answer. */
async function answerWithRequest({ context, principal, forgetKey }: Afterwards, kept: unknown) {
  const { id } = kept as { id: number };
  let request = await findRequest(context.database.reader, id);
  if (!request.isProposed && !request.runAt) {
    await runIfDue(context, request);
    request = await outcomeOf(context, id).catch(async (error: unknown) => {
      await forgetKey();
      throw error;
    });
  }
  return { request: presentRequest(context, principal.actor, request) };
}

const Time = Type.Optional(
  Type.String({ description: 'In place of the earlier one. Null drops it.' }),
);
const newTimes = closedInputOf({ runAt: Time, revertAt: Time });

const RENEW = asStep('renew', 'Make a stale or missed request afresh, against the present data');

export default [
  defineOperation<string, Deferral & { call: Call }, unknown, Draft>({
    name: DEFER,
    action: 'propose',
    // The call's own right is checked as it is rehearsed.
    access: 'signed-in',
    neverHeld: true,
    effects: [NOTICE],
    async prepare(read, { call, ...asked }) {
      const uploads = new Map<string, Uint8Array>();
      for (const blob of call.blobs) uploads.set(blob, await read.upload(blob));
      return draftOf(read, call, uploads, asked);
    },
    plan: async (read, { propose = false }, draft) =>
      (await planRequest(read, draft, propose)).plan,
    afterwards: answerWithRequest,
  }),

  defineOperation({
    ...RENEW,
    isLong: true,
    describe: { ...RENEW.describe, body: newTimes.schema },
    // A time that is null is dropped, where one that is left out stays.
    async fromRequest(request) {
      const body: Body =
        request.body === undefined ? { input: {}, encoding: 'json' } : await readBody(request);
      const dropped = Object.keys(body.input).map((name) => [name, ''] as const);
      return { times: { ...Object.fromEntries(dropped), ...newTimes.check(body) } };
    },
    async prepare(read, { id, times }) {
      const { context } = read;
      const earlier = await allowed(read, 'renew', id);
      const { call, uploads } = await readCall(context, earlier.id);
      const [operation, { item }] = [operationOf(context, call.name), outlineOf(context, earlier)];
      const sent = { ...call.given, ifMatch: undefined };
      const given = operation.afresh?.(sent, item ?? undefined) ?? sent;
      return draftOf(read, { ...call, given }, uploads, {
        runAt: times.runAt ?? earlier.runAt ?? undefined,
        revertAt: times.revertAt ?? earlier.revertAt ?? undefined,
      });
    },
    async plan(read, input, draft) {
      const earlier = await allowed(read, 'renew', input.id);
      const reason = read.reason ?? earlier.reason ?? undefined;
      const { plan, id } = await planRequest(
        read,
        draft,
        earlier.isProposed ? true : 'if held',
        reason,
      );
      return {
        ...plan,
        async write(work) {
          await plan.write(work);
          await move(work, earlier, { renewedAs: id, isNews: 0 });
        },
      };
    },
    afterwards: answerWithRequest,
    statusOf: (answer) => (isObject(answer) && answer.request ? 202 : 200),
  }),
];
