import { asText, isKey, type Values } from '../../../core/values';
import { changedTables, floorAfter, FLOOR_HINT, type Floor } from '../../../domain/live/floor';
import type { Trail } from '../../../domain/live/sessions';
import { AGGREGATORS_HINT } from '../../../domain/live/wire';
import type { Work } from '../../context';
import { announce } from '../../engine/announce';
import { askAggregators } from '../../outbound/aggregators';
import { askDealerNames, askStatuses } from '../../outbound/game';
import { Refusal } from '../../refusal';
import { readAll } from '../../store/query';
import { releaseStateOf } from '../aggregator/releaseState';
import { recordSessions } from '../dealers/sessions';
import { watching } from './sights';

/** `paused` is what it said last, also while it is down. */
export type SeenAggregators = Partial<Record<string, { paused: boolean; downSince?: number }>>;

export const aggregatorWatcher = watching({
  name: 'aggregators',
  everyMs: ({ settings }) => Math.max(settings.watchSeconds * 1000, 5000),
  ask: async ({ context }, at) => ({ at, answers: await askAggregators(context.settings) }),
  see(work, before: SeenAggregators | undefined, { at, answers }) {
    const after: SeenAggregators = {};
    for (const [url, answer] of Object.entries(answers)) {
      const { paused = false, downSince = at } = before?.[url] ?? {};
      after[url] = answer ? { paused: answer.paused } : { paused, downSince };
    }
    if (JSON.stringify(after) !== JSON.stringify(before)) announce(work, AGGREGATORS_HINT, [{}]);
    return after;
  },
});

/** Whether play is held up on purpose: by a deployment, the half-pause, or a pause of every aggregator. */
export async function plannedPause(work: Work) {
  const { isHalfPaused, inRelease } = await releaseStateOf(work);
  const seen = Object.values((await aggregatorWatcher(work.context).recent()) ?? {});
  const isAllPaused =
    seen.some((each) => each?.paused) && seen.every((each) => each?.paused || each?.downSince);
  return {
    isDeploying: inRelease !== null,
    isPaused: inRelease !== null || isHalfPaused || isAllPaused,
  };
}

const orFault = <Answer>(asking: Promise<Answer>) =>
  asking.catch((error: unknown) => {
    if (error instanceof Refusal) return { fault: error.fault };
    throw error;
  });

const roundsAsText = (rounds: Values) =>
  Object.fromEntries(
    Object.entries(rounds).flatMap(([id, round]) =>
      isKey(round) && round !== '' ? [[id, asText(round).slice(0, 200)]] : [],
    ),
  );

export const floorWatcher = watching({
  name: 'floor',
  everyMs: ({ settings }) => settings.watchSeconds * 1000,
  async ask(work, at) {
    const { settings } = work.context;
    const [statuses, names] = await Promise.all([
      orFault(
        askStatuses(settings).then(({ tables, rounds }) => ({
          tables,
          rounds: rounds && roundsAsText(rounds),
        })),
      ),
      orFault(askDealerNames(settings).then((tables) => ({ tables }))),
    ]);
    const stored = await readAll(work, 'tables', ['tableId', 'closed']);
    const orders = new Map(stored.map(({ tableId, closed }) => [asText(tableId), closed === true]));
    return { at, statuses, names, orders, isBreak: (await plannedPause(work)).isPaused };
  },
  async see(
    work,
    before: (Floor & { trail?: Trail; answeredBy?: string }) | undefined,
    look,
    isLate,
  ) {
    const after = floorAfter(before, { ...look, isBreak: look.isBreak || isLate });
    const notes = changedTables(before, after).map((key) => ({ key, table: [Number(key)] }));
    announce(work, FLOOR_HINT, notes);
    const tableIds = [...look.orders.keys()].map(Number);
    const hasFailed = after.statusFailure ?? after.namesFailure;
    const answeredBy = hasFailed ? before?.answeredBy : work.context.settings.gameUrl;
    return {
      ...after,
      answeredBy,
      trail: await recordSessions(work, before?.trail, look, tableIds),
    };
  },
});
