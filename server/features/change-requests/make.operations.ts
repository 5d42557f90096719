import type { Deferral } from '../../../core/approvals';
import { isObject } from '../../../core/values';
import type { Body } from '../../context';
import { defineOperation, type Afterwards } from '../../engine/operation';
import { DEFER } from '../../engine/submit';
import { readBody } from '../../http/body';
import { closedInputOf, OptionalText } from '../../store/input';
import { draftOf, planRequest, type Draft } from './draft';
import { move } from './moves';
import { NOTICE } from './notices';
import { presentRequest, sequelOf } from './present';
import { operationOf } from './rehearsal';
import { outcomeOf, runIfDue } from './run';
import { allowed, asStep } from './steps';
import { findRequest, outlineOf, readCall, type Call } from './store';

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
  const { actor } = principal;
  const sequel = await sequelOf({ context, db: context.database.reader, actor }, request);
  return { request: { ...presentRequest(context, actor, request), sequel } };
}

const Time = OptionalText('In place of the earlier one. Null drops it.');
const newTimes = closedInputOf({ runAt: Time, revertAt: Time });

const RENEW = asStep(
  'renew',
  'Make a stale or missed request afresh, against the present data',
  'It answers 202 `{request}`. Of an edit it takes only the fields that the author had ' +
    'changed. `runAt` and `revertAt` replace its times, and null drops one.',
);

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
      const sent = { ...call.given };
      delete sent.ifMatch;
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
