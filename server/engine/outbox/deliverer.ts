import { EventEmitter } from 'node:events';
import { asFault } from '../../../core/faults/fault';
import type { Context, Effect, Job } from '../../context';
import { committing } from '../../db/afterCommit';
import type { Db } from '../../db/database';
import { serverFault } from '../../faults';
import { OutboundError } from '../../outbound/exchange';
import { Refusal } from '../../refusal';
import { asSystem } from '../../scope';
import type { EffectKind } from '../effect';
import type { Outcome } from '../planning';
import {
  claimCommand,
  claimQueued,
  endCommands,
  endQueued,
  renewLeases,
  waitAfter,
} from './claims';
import { inTurn, outbox, openAside, payloadOf, senderOf, type OutboxRow } from './outbox';

const TICK_MS = 500;
const WAVE_SIZE = 10;
const MAX_QUEUE_LANES = 20;
/** Only a brake. The table alone decides what is sent, so a restart or a second instance is safe. */
interface Lane {
  isRunning: boolean;
  /** Something came in while it ran. */
  isWoken: boolean;
  /** Waves in a row without one clear answer. */
  failures: number;
  restsUntil: number;
}

const IDLE: Lane = { isRunning: false, isWoken: false, failures: 0, restsUntil: 0 };

const CUT_OFF: Outcome = {
  state: 'unknown',
  status: 502,
  fault: serverFault('effect.cutOff'),
  cutOff: true,
};

export type Deliverer = ReturnType<typeof createDeliverer>;

/** Sends whatever the outbox holds: claim, send, and write down the outcome. */
export function createDeliverer(context: Context, all: EffectKind[]) {
  const { database, stopping } = context;
  const kinds = new Map(all.map((kind) => [kind.name, kind]));
  const lanes = new Map<string, Lane>();
  const sending = new Set<string>();
  const startedAt = Date.now();
  const outcomes = new EventEmitter().setMaxListeners(0);
  const aside = () => openAside(context);

  function kindOf({ kind: name }: Pick<Effect, 'kind'>): EffectKind {
    const kind = kinds.get(name);
    if (!kind) throw new Error(`No operation declares the effect ${name}`);
    return kind;
  }

  const expiryOf = (row: OutboxRow) =>
    row.expiresAt ?? row.recordedAt + (kindOf(row).worthMs ?? Infinity);

  async function attempt(row: OutboxRow): Promise<Outcome> {
    if (expiryOf(row) <= Date.now())
      return { state: 'refused', status: 503, fault: serverFault('effect.expired') };
    // Its caller went with the server that recorded it, and the moment for it has passed.
    if (row.aside && row.recordedAt < startedAt && !kindOf(row).repeatable(payloadOf(row)))
      return CUT_OFF;
    const kind = kindOf(row);
    try {
      const result = await kind.send(asSystem(context), payloadOf(row), senderOf(row));
      return { state: 'confirmed', result };
    } catch (error) {
      if (error instanceof Refusal)
        return { state: 'refused', status: error.status, fault: error.fault };
      if (error instanceof OutboundError) {
        const { status, fault } =
          kind.explain?.(error, payloadOf(row)) ??
          new Refusal(502, asFault(error.refusal ?? error.fault));
        return { state: error.outcome, status, fault, retryAt: error.retryAt };
      }
      context.log.error({ err: error }, 'an effect failed');
      return { state: 'unknown', status: 500, fault: serverFault('effect.failed') };
    }
  }

  function isTriedAgain(row: OutboxRow, outcome: Outcome) {
    const kind = kindOf(row);
    if (outcome.state === 'unsent') return kind.retries === true;
    if (outcome.state !== 'unknown' || !kind.repeatable(payloadOf(row))) return false;
    return kind.retries ?? (outcome.cutOff === true && expiryOf(row) > Date.now());
  }

  /** Queued rows leave the outbox when they end. Those aside stay, for the audit and for repeats. */
  async function record(isAside: boolean, ended: (readonly [OutboxRow, Outcome])[]) {
    const verdicts = ended.map(([row, outcome]) => ({
      row,
      outcome,
      again: isTriedAgain(row, outcome),
    }));
    if (isAside) await inTurn(await aside(), (db) => endCommands(db, verdicts));
    else await committing(database.writer, (db) => endQueued(context, db, verdicts, kindOf));
    for (const [{ request }] of ended) if (request) outcomes.emit(request);
  }

  async function sendAll(isAside: boolean, claimed: OutboxRow[]) {
    for (const { id } of claimed) sending.add(id);
    const ended = await Promise.all(claimed.map(async (row) => [row, await attempt(row)] as const));
    await record(isAside, ended).finally(() => claimed.forEach(({ id }) => sending.delete(id)));
    return ended;
  }

  /** A side that stops answering gets one queued effect at a time, ever more rarely, not all of them. */
  async function drain(name: string, lane: Lane, isAside: boolean) {
    // A request that is in flight at the shutdown still gets its command sent.
    while (isAside || !stopping.aborted) {
      lane.isWoken = false;
      const rows = isAside
        ? await inTurn(await aside(), (db) => claimCommand(db, name))
        : await claimQueued(context, name, lane.failures > 0 ? 1 : WAVE_SIZE, kindOf);
      if (rows.length === 0 && !lane.isWoken) return;
      if (rows.length === 0) continue;
      const ended = await sendAll(isAside, rows);
      const isTroubled = ended.every(([, { state }]) => state === 'unsent' || state === 'unknown');
      lane.failures = isTroubled && !isAside ? lane.failures + 1 : 0;
      if (lane.failures === 0) continue;
      lane.restsUntil = Date.now() + waitAfter(lane.failures);
      return;
    }
  }

  /** Starts on a lane, and returns without waiting for it. */
  function wake(name: string, isAside: boolean) {
    const lane = lanes.get(name) ?? { ...IDLE };
    lanes.set(name, lane);
    lane.isWoken = true;
    if (lane.isRunning) return;
    lane.isRunning = true;
    context.inBackground(
      drain(name, lane, isAside).finally(() => {
        lane.isRunning = false;
        if (lane.failures === 0) lanes.delete(name);
      }),
    );
  }

  /** Starts on a command that is claimed already, and then on the rest of its lane. */
  const sendClaimed = (row: OutboxRow) =>
    context.inBackground(sendAll(true, [row]).then(() => wake(row.lane, true)));

  /** Takes up what a stopped sender left behind, and gives the lanes that have something due. */
  async function survey(db: Db, isAside: boolean) {
    const due = outbox(db)
      .selectFrom('sys_outbox')
      .where('aside', '=', Number(isAside))
      .where('dueAt', '<=', Date.now());
    // In one order, so that two instances cannot wait for each other.
    const lost = await due.selectAll().where('state', '=', 'sending').orderBy('id').execute();
    const cutOff = lost.filter(({ id }) => !sending.has(id)).map((row) => [row, CUT_OFF] as const);
    if (cutOff.length > 0) await record(isAside, cutOff);
    const waiting = await due.select('lane').where('state', '=', 'pending').distinct().execute();
    return waiting.map(({ lane }) => lane);
  }

  async function deliver(urged: readonly string[] = []) {
    for (const name of stopping.aborted ? [] : await survey(database.reader, false)) {
      if ((lanes.get(name)?.restsUntil ?? 0) > Date.now() && !urged.includes(name)) continue;
      if ([...lanes.values()].filter(({ isRunning }) => isRunning).length >= MAX_QUEUE_LANES)
        return;
      wake(name, false);
    }
  }

  async function tendCommands() {
    if (!database.aside.isUsed()) return;
    const db = await aside();
    await renewLeases(db, [...sending]);
    for (const name of await survey(db, true)) wake(name, true);
  }

  // Two jobs, since the first may have to wait for a bulk change.
  const jobs = [() => deliver(), tendCommands].map((run): Job => ({ everyMs: TICK_MS, run }));
  return { aside, kindOf, wake, sendClaimed, deliver, outcomes, jobs };
}
