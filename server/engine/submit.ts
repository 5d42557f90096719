import { randomUUID } from 'node:crypto';
import { isDeferred, REQUESTS, type HeldPreview } from '../../core/approvals';
import { isObject, type Values } from '../../core/values';
import { grantFault } from '../../domain/grants/faults';
import type { Context, Planning, Principal } from '../context';
import type { Db } from '../db/database';
import { needCurrentKey } from '../db/encryptionState';
import { Refusal } from '../refusal';
import { StartError } from '../settings';
import { takeIds } from '../store/activity';
import { disclose, revealEvent, reveals } from '../store/disclosure';
import type { SubmitOptions, Turn } from '../submitOptions';
import { appendAudit, auditedTransaction, changeTransaction, detailsItem } from './audit/chain';
import { collisions } from './collisions';
import type { EffectKind } from './effect';
import { gateFor } from './gate';
import { earlierAnswer, forgetAnswer, keepAnswer, keyOfCall } from './idempotency';
import type { Operation } from './operation';
import { NOTE } from './outbox/commandAudit';
import { createCommands } from './outbox/commands';
import { createDeliverer, type Deliverer } from './outbox/deliverer';
import { needDigest } from './planDigest';
import { planningOn, type Plan } from './planning';
import { stage } from './stage';
import { answerOf, commit, preview } from './walk';

/**
 * A save that will answer with secrets says so in its own transaction. That entry comes first, so
 * that the newest one is still the save, which a caller may want to undo.
 */
async function recordOwnReveal(read: Planning, db: Db, { answersRecord }: Operation, plan: Plan) {
  const [change] = Array.isArray(plan.changes) ? plan.changes : [];
  const record = change?.resource === answersRecord && (change?.after ?? change?.before);
  if (!answersRecord || !record || !reveals(read, answersRecord, record)) return false;
  const { details, ...event } = revealEvent(answersRecord, {
    keys: [record[answersRecord.key.name]],
  });
  const items = [detailsItem('reveal', details)];
  await appendAudit(db, {
    ...read.principal,
    ...event,
    action: 'reveal',
    operation: 'reveal',
    items,
  });
  return true;
}

async function dryRun(read: Planning, operation: Operation, plan: Plan): Promise<HeldPreview> {
  const gate = await gateFor(read, operation, plan);
  const colliding = collisions(read);
  const previewed = await preview(read, plan, operation, async (batch) => {
    await gate?.add(batch);
    await colliding.add(batch);
  });
  const answer = colliding.warn(previewed.answer);
  const holds = (await gate?.holds()) ?? [];
  return holds[0] ? { ...answer, holds } : answer;
}

/** Lets a command out. It takes the audit's lock only if it must be counted, or has a turn to take. */
async function admit(
  read: Planning,
  operation: Operation,
  plan: Plan,
  request: string,
  turn?: Turn,
) {
  const early = await gateFor(read, operation, plan, turn);
  await early?.pass();
  if (!turn && !early?.isCounted()) return;
  await auditedTransaction(read.context.database, async (db) => {
    await turn?.begin(db);
    const gate = await gateFor(read, operation, plan, turn);
    await gate?.pass();
    await gate?.count(db, request);
  });
}

/** The operation that stores any other as a request. */
export const DEFER = `${REQUESTS}.make`;

function defer(
  { context }: Engine,
  principal: Principal,
  { name }: Operation,
  given: Values,
  options: SubmitOptions,
) {
  const { propose, runAt, revertAt, ...rest } = options;
  const call = { name, given, encoding: rest.encoding, blobs: [...(rest.uploads?.keys() ?? [])] };
  return context.submit(principal, DEFER, { call, propose, runAt, revertAt }, rest);
}

/** Takes one operation through its stages: plan, check, decide, apply, deliver. */
async function submit(
  { context, outbox, commands }: Engine,
  principal: Principal,
  operation: Operation,
  given: Values,
  options: SubmitOptions,
): Promise<unknown> {
  const { database, secretKey } = context;
  const { reason, digest, turn } = options;
  if (turn && operation.isCommand && (await commands.resume(turn))) return undefined;
  const { read, input, prepare, planOn } = await stage(
    context,
    principal,
    operation,
    given,
    options,
  );
  const request = turn?.request ?? randomUUID();
  const submission = { operation, reason, digest, request, approvers: turn?.approvers };
  const key = read.dryRun ? undefined : await keyOfCall(principal.actor, input, options);
  const { progress } = read;

  let isRevealRecorded = false;
  async function run(): Promise<unknown> {
    // Before the preparation, which may use up a code.
    const earlier =
      (await earlierAnswer(database.reader, secretKey, key)) ??
      (operation.isCommand && (await earlierAnswer(await outbox.aside(), secretKey, key)));
    if (earlier) return earlier.answer;
    progress.begin('reading');
    await prepare();
    progress.begin('checking');
    if (read.dryRun) return dryRun(read, operation, await planOn(read));

    const { apart } = operation;
    if (apart) {
      return database.activity.transaction().execute(async (db) => {
        // Its writers take turns on the table's counter, in place of the audit's lock.
        await takeIds(db, apart, 0);
        const locked = planningOn(context, db, principal);
        const plan = await planOn(locked);
        if (digest) needDigest(digest, (await preview(locked, plan, operation)).answer.digest);
        await plan.write?.({ ...locked, db, entryId: 0 });
        return answerOf(plan, { ...locked, db });
      });
    }

    if (operation.isCommand) {
      const plan = await planOn(read);
      const admitting = () => admit(read, operation, plan, request, turn);
      if (plan.effects?.length)
        return commands.give(read, plan, submission, { key, turn }, admitting);
    }

    // Writers take turns from here on, so what the plan reads stays true until the commit.
    progress.begin('waiting');
    return changeTransaction(database, async (db) => {
      progress.begin('saving');
      await needCurrentKey(db, secretKey);
      const raced = await earlierAnswer(db, secretKey, key);
      if (raced) return raced.answer;
      await turn?.begin(db);
      // It reads beside the writer, and so can make its next batch while one is being written.
      const locked = { ...planningOn(context, database.reader, principal, progress), reason };
      const plan = await planOn(locked);
      if (operation.isCommand && plan.effects?.length)
        throw new Refusal(409, grantFault('cancel.sending'));
      isRevealRecorded = await recordOwnReveal(locked, db, operation, plan);
      const gate = await gateFor(locked, operation, plan, turn);
      const counts = await commit(locked, db, plan, submission, gate);
      if (turn) return turn.end(db);
      const answer = await answerOf(plan, { ...locked, db }, counts);
      await keepAnswer(db, secretKey, key, operation.answersSecret ? undefined : answer);
      await progress.needWanted();
      return answer;
    });
  }

  const answer = await run();
  if (read.dryRun) return answer;
  // Nobody waits for a stored request's answer.
  if (turn) return outbox.deliver();
  const { answersRecord } = operation;
  // Only now, since a repeat's caller may have lost a right.
  if (answersRecord && isObject(answer))
    return disclose(read, answersRecord, answer, isRevealRecorded);
  if (!operation.afterwards) return answer;
  const forgetKey = () => forgetAnswer(database.writer, key);
  return operation.afterwards(
    { context, principal, deliver: outbox.deliver, forgetKey },
    answer,
    input,
    prepare,
  );
}

interface Engine {
  context: Context;
  outbox: Deliverer;
  commands: ReturnType<typeof createCommands>;
}

const OPERATIONS = new WeakMap<Context, Map<string, Operation>>();

/** A stored request may name one that this build no longer has. */
export const operationNamed = (context: Context, name: string) =>
  OPERATIONS.get(context)?.get(name);

/** Gives a context its `submit`, `send` and `note`, and the jobs that deliver what they record. */
export function createEngine(context: Context, operations: Operation[], more: EffectKind[]) {
  const named = new Map(operations.map((operation) => [operation.name, operation]));
  const twice = operations.find((operation) => named.get(operation.name) !== operation);
  if (twice) throw new StartError(`Two operations are named ${twice.name}`);
  const outbox = createDeliverer(context, [
    NOTE,
    ...more,
    ...operations.flatMap(({ effects = [] }) => effects),
  ]);
  const engine = { context, outbox, commands: createCommands(context, outbox) };

  OPERATIONS.set(context, named);
  context.submit = (principal, name, input = {}, options = {}) => {
    const operation = operationNamed(context, name);
    if (!operation) throw new Error(`There is no operation named ${name}`);
    return (isDeferred(options) ? defer : submit)(
      engine,
      principal,
      operation,
      { ...input },
      options,
    );
  };
  context.send = engine.commands.send;
  context.note = engine.commands.note;
  return [...outbox.jobs, engine.commands.job];
}
