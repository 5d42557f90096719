import { ALARMS } from '../../../domain/alarms';
import { SERVER, type Context, type Job, type Work } from '../../context';
import { announce } from '../../engine/announce';
import { asSystem } from '../../scope';
import { tellOfAlarm } from '../alarm-channels/telling';
import { ACTIVE, alarmsIn, withAlarms, type AlarmRow } from './store';
import { thresholdsIn } from './thresholds';
import type { Trouble, Watch } from './trouble';

// Holds the alarms to what the watches find.

export const WATCHES = Object.values(
  import.meta.glob<Watch | Watch[]>('../*/watch.ts', { eager: true, import: 'default' }),
).flat();

export const watchOf = (kind: string) =>
  WATCHES.find(({ kinds }) => kinds.some((each) => each === kind));

/** For how long trouble must be gone. One that came back soon must stay away longer, so nothing flaps. */
const CALM_MS = { first: 10_000, again: 5 * 60_000 };
const SOON_MS = 15 * 60_000;

const causeOf = ({ kind, subject }: Pick<Trouble, 'kind' | 'subject'>) => `${kind} ${subject}`;

function changeOf(alarm: AlarmRow, trouble: Trouble | undefined): Partial<AlarmRow> | undefined {
  const now = Date.now();
  if (trouble) {
    const fault = JSON.stringify(trouble.fault);
    return alarm.calmSince !== null || alarm.fault !== fault
      ? { calmSince: null, fault }
      : undefined;
  }
  if (alarm.calmSince === null) return { calmSince: now };
  const isOver = now - alarm.calmSince >= CALM_MS[alarm.isBack ? 'again' : 'first'];
  return isOver ? { state: 'cleared', clearedAt: now } : undefined;
}

/** What one watch's findings change. */
export async function stepsFor(work: Work, watch: Watch) {
  const troubles = await watch.find(work, await thresholdsIn(work));
  if (!troubles) return { raised: [], changed: [] };
  const unmatched = new Map(troubles.map((trouble) => [causeOf(trouble), trouble]));
  const active = alarmsIn(work.db).where('state', 'in', ACTIVE).where('kind', 'in', watch.kinds);
  const changed = (await active.selectAll().orderBy('id').execute()).flatMap((alarm) => {
    const change = changeOf(alarm, unmatched.get(causeOf(alarm)));
    unmatched.delete(causeOf(alarm));
    return change ? { alarm, change } : [];
  });
  return { raised: [...unmatched.values()].filter(({ isDue }) => isDue), changed };
}

async function raise({ db }: Work, trouble: Trouble): Promise<AlarmRow> {
  const { kind, subject, since, page = null, tableId = null, operatorId = null } = trouble;
  const newest = alarmsIn(db).select(['id', 'clearedAt']).orderBy('id', 'desc').limit(1);
  const earlier = await newest.where((eb) => eb.and({ kind, subject })).executeTakeFirst();
  const raisedAt = Date.now();
  const alarm: AlarmRow = {
    kind,
    subject,
    since,
    page,
    tableId,
    operatorId,
    raisedAt,
    id: ((await newest.executeTakeFirst())?.id ?? 0) + 1,
    state: 'open',
    isWhole: Number(trouble.isWhole ?? false),
    fault: JSON.stringify(trouble.fault),
    isBack: Number(raisedAt - (earlier?.clearedAt ?? 0) < SOON_MS),
    calmSince: null,
    acknowledgedAt: null,
    acknowledgedBy: null,
    note: null,
    clearedAt: null,
  };
  await withAlarms(db).insertInto('alarms').values(alarm).execute();
  return alarm;
}

/** What has happened to an alarm. */
export type AlarmNews = 'raised' | 'acknowledged' | 'cleared';

/** Every alarm's news passes here, in the transaction that stores it. */
export async function tell(work: Work, alarm: AlarmRow, news: AlarmNews): Promise<void> {
  announce(work, ALARMS, [{ key: `${alarm.id}` }]);
  await tellOfAlarm(work, alarm, news);
}

export async function change(work: Work, alarm: AlarmRow, values: Partial<AlarmRow>) {
  await withAlarms(work.db).updateTable('alarms').set(values).where('id', '=', alarm.id).execute();
  const changed = { ...alarm, ...values };
  if (changed.fault !== alarm.fault) announce(work, ALARMS, [{ key: `${alarm.id}` }]);
  return changed;
}

export async function takeSteps(work: Work, steps: Awaited<ReturnType<typeof stepsFor>>) {
  for (const { alarm, change: values } of steps.changed) {
    const changed = await change(work, alarm, values);
    if (values.state) await tell(work, changed, 'cleared');
  }
  for (const trouble of steps.raised) await tell(work, await raise(work, trouble), 'raised');
}

export const TEND = `${ALARMS}.tend`;

/** It asks for the writer only if there is something to write. */
export async function tend(context: Context, watch: Watch): Promise<void> {
  const work = asSystem(context);
  const { raised, changed } = await stepsFor(work, watch);
  if (raised[0] ?? changed[0]) await context.submit(SERVER, TEND, { kind: watch.kinds[0] });
}

export const tendingJobs = (context: Context) =>
  WATCHES.map((watch): Job => ({
    everyMs: watch.everyMs,
    watches: true,
    run: () => tend(context, watch),
  }));
