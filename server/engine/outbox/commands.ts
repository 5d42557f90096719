import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { SYSTEM, type Context, type Effect, type Planning, type Principal } from '../../context';
import { digestOf } from '../../digest';
import { Refusal } from '../../refusal';
import type { Turn } from '../../submitOptions';
import { auditedTransaction } from '../audit/chain';
import { keepAnswer, needSameCall, type CallKey } from '../idempotency';
import { needDigest } from '../planDigest';
import type { Outcome, Plan } from '../planning';
import { answerOf, preview, type Submission } from '../walk';
import { claimCommand } from './claims';
import {
  commandOf,
  createCommandAudit,
  failuresIn,
  NOTE,
  outcomeOf,
  outcomesIn,
  rowsAside,
  rowsWith,
  type Command,
} from './commandAudit';
import type { Deliverer } from './deliverer';
import { inTurn, outbox, outboxRow, payloadOf, updateRequest, type OutboxRow } from './outbox';

/** How often a caller looks for an outcome that another instance may have written. */
const POLL_MS = 100;

/** Of the actor, the audit needs only the names. */
function commandText({ via, address, actor }: Principal, rest: Omit<Command, 'principal'>) {
  const { id, username, token } = actor;
  const principal = { via, address, actor: { ...SYSTEM, id, username, token } };
  return JSON.stringify({ principal, ...rest } satisfies Command);
}

const keyOfTurn = ({ request }: Turn): CallKey => ({ id: digestOf([request]), requestHash: '' });

export function createCommands(context: Context, deliverer: Deliverer) {
  const { aside, kindOf, wake, sendClaimed, outcomes: news } = deliverer;
  const { keepConfirmed, untilAudited, job } = createCommandAudit(context, deliverer);

  /** Whether an earlier try with the same key stands for this one. After a plain failure it does not. */
  function stands(earlier: OutboxRow[]) {
    const isFinal = (row: OutboxRow, outcome = outcomeOf(row)) =>
      outcome?.state === 'confirmed' ||
      (outcome?.cutOff && !kindOf(row).repeatable(payloadOf(row)));
    return earlier.some(({ outcome }) => !outcome) || earlier.every((row) => isFinal(row));
  }

  /** Gives the request whose outcome answers the call. */
  async function record(
    effects: Effect[],
    request: string,
    more: (effect: Effect) => Partial<OutboxRow>,
    key?: CallKey,
  ) {
    const claimed: OutboxRow[] = [];
    const answering = await inTurn(await aside(), async (db) => {
      const earlier = key ? await rowsWith(db, { keyId: key.id }) : [];
      if (key && earlier[0]?.request && stands(earlier)) {
        needSameCall(key, commandOf(earlier[0])?.requestHash);
        return earlier[0].request;
      }
      if (earlier[0]) await updateRequest(db, earlier[0].request, { keyId: null });
      const last = await rowsAside(db)
        .select((eb) => eb.fn.max('position').as('position'))
        .executeTakeFirst();
      const rows = effects.map((effect, index) => ({
        ...outboxRow(effect, (last?.position ?? 0) + 1 + index),
        ...more(effect),
        aside: 1,
        request,
        keyId: key?.id ?? null,
      }));
      await outbox(db).insertInto('sys_outbox').values(rows).execute();
      // In the same commit, since each one waits for the disk.
      for (const { lane } of effects) claimed.push(...(await claimCommand(db, lane)));
      return request;
    });
    claimed.forEach(sendClaimed);
    return answering;
  }

  async function endedRows(request: string, effects: Pick<Effect, 'lane'>[]) {
    for (;;) {
      const ended = once(news, request, { signal: AbortSignal.timeout(POLL_MS) }).catch(() => {});
      for (const { lane } of effects) wake(lane, true);
      await ended;
      const rows = await rowsWith(await aside(), { request });
      if (rows.every(({ outcome }) => outcome)) return rows;
    }
  }

  function refusalOf(outcomes: Outcome[], plan?: Plan) {
    const [failure] = failuresIn(outcomes);
    return failure && (plan?.refusal?.(outcomes) ?? new Refusal(failure.status, failure.fault));
  }

  async function conclude(rows: OutboxRow[], plan?: Plan, turn?: Turn) {
    const outcomes = outcomesIn(rows);
    // It is done again before the audit's entry, so a failure here loses nothing.
    await keepConfirmed(rows).catch(() => {});
    await untilAudited();
    const refusal = refusalOf(outcomes, plan);
    const mayBeDone = outcomes.some(({ state }) => state === 'confirmed' || state === 'unknown');
    if (turn)
      await auditedTransaction(context.database, (db) =>
        turn.end(db, refusal && { refusal, mayBeDone }),
      );
    else if (refusal) throw refusal;
  }

  /** Ends a turn whose command a stopped server, or another instance, has already recorded. */
  async function resume(turn: Turn): Promise<boolean> {
    // A try that was cut off passes its key on to the one that is made in its place.
    for (let seen: string | undefined; ;) {
      const rows = await rowsWith(await aside(), { keyId: keyOfTurn(turn).id });
      const request = rows[0]?.request;
      if (!request) return false;
      if (request === seen) return conclude(rows, undefined, turn).then(() => true);
      await endedRows((seen = request), rows);
    }
  }

  async function give(
    read: Planning,
    plan: Plan,
    { request, digest, operation, reason, approvers }: Submission,
    { turn, key = turn && keyOfTurn(turn) }: { turn?: Turn; key?: CallKey },
    admit: () => Promise<void>,
  ) {
    const [effects, { event }] = [[...(plan.effects ?? [])], plan];
    const { name, action } = operation;
    if (digest) needDigest(digest, (await preview(read, plan, operation)).answer.digest);
    await admit();
    const { username } = read.actor;
    const command = commandText(read.principal, {
      submission: { operation: { name, action }, reason, approvers, at: read.now },
      event,
      requestHash: key?.requestHash,
    });

    function more(effect: Effect) {
      // One that sets a state gets a new id for each try: taken for a repeat, it would be confirmed
      // even if the state has changed back since.
      const keptId = key && !kindOf(effect).repeatable(effect.payload) ? digestOf([key]) : request;
      return {
        command,
        sender: JSON.stringify({ id: keptId, actor: username, reason }),
      };
    }
    await conclude(await endedRows(await record(effects, request, more, key), effects), plan, turn);
    if (turn) return undefined;
    const answer = await answerOf(plan, read);
    await keepAnswer(await aside(), context.secretKey, key, answer);
    return answer;
  }

  async function send(effect: Effect) {
    const request = await record([effect], randomUUID(), () => ({}));
    const refusal = refusalOf(outcomesIn(await endedRows(request, [effect])));
    if (refusal) throw refusal;
  }

  const note: Context['note'] = async (principal, action, event) => {
    const submission = { operation: { name: action, action }, at: new Date().toISOString() };
    const row: OutboxRow = {
      ...outboxRow({ kind: NOTE.name, lane: NOTE.name, payload: {} }, Date.now()),
      aside: 1,
      request: randomUUID(),
      state: 'done',
      outcome: JSON.stringify({ state: 'confirmed' } satisfies Outcome),
      command: commandText(principal, { submission, event }),
    };
    await outbox(await aside())
      .insertInto('sys_outbox')
      .values(row)
      .execute();
    await untilAudited();
  };

  return { give, resume, send, note, job };
}
