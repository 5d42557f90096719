import type { Context } from '../../../context';
import { ledger } from '../ledger';
import { recoverLost, sendWave, waitAfter, type Lane } from './wave';

const WAVE_SIZE = 10;
const MAX_LANES = 20;

interface LaneState {
  isRunning: boolean;
  /** Waves in a row without one clear answer. */
  failures: number;
  restsUntil: number;
}

// Only a brake. The ledger alone decides what is sent, so a restart or a second instance is safe.
const states = new WeakMap<Context, Map<string, LaneState>>();

/** A provider that stops answering gets one grant at a time, ever more rarely, not all of them. */
async function drain(context: Context, lane: Lane, state: LaneState) {
  while (!context.stopping.aborted) {
    const verdicts = await sendWave(context, lane, state.failures > 0 ? 1 : WAVE_SIZE);
    if (verdicts.length === 0) return;
    state.failures = verdicts.every(({ troubled }) => troubled) ? state.failures + 1 : 0;
    if (state.failures === 0) continue;
    state.restsUntil = Date.now() + waitAfter(state.failures);
    return;
  }
}

const dueLanes = ({ database }: Context): Promise<Lane[]> =>
  ledger(database.reader)
    .selectFrom('grants')
    .select(['kind', 'operatorId'])
    .where('status', '=', 'pending')
    .where('dueAt', '<=', Date.now())
    .distinct()
    .execute();

/** Starts on whatever is due, and returns without waiting for it. `atOnce` cuts a lane's rest short. */
export async function deliverDue(context: Context, atOnce: readonly Lane[] = []): Promise<void> {
  if (context.stopping.aborted) return;
  await recoverLost(context);
  const lanes = states.get(context) ?? new Map<string, LaneState>();
  states.set(context, lanes);
  const keyOf = ({ kind, operatorId }: Lane) => `${kind} ${operatorId}`;
  const urged = new Set(atOnce.map(keyOf));
  for (const lane of await dueLanes(context)) {
    const state = lanes.get(keyOf(lane)) ?? { isRunning: false, failures: 0, restsUntil: 0 };
    const rests = state.restsUntil > Date.now() && !urged.has(keyOf(lane));
    if (state.isRunning || rests || context.stopping.aborted) continue;
    if ([...lanes.values()].filter(({ isRunning }) => isRunning).length >= MAX_LANES) return;
    lanes.set(keyOf(lane), state);
    state.isRunning = true;
    context.inBackground(drain(context, lane, state).finally(() => (state.isRunning = false)));
  }
}
