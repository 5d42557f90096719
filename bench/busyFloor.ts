import { statSync } from 'node:fs';
import type { ListBody } from '../core/wire';
import { rawCopy, spareOperators } from './bulk';
import { LARGE_PARTNER } from './data';
import { READS, startFloor, type Kind } from './floor';
import { ON_ACTIVITY, ON_RECORDS, RAW_TARGETS, type Work } from './heavyWork';
import { byOperator } from './lists';
import { compared, mb, median, medians, ms, percentile, timed, times, type Bench } from './timing';

const JUDGED: Kind[] = ['reads', 'commands', 'batches'];
export const MAX_MEMORY_MB = 300;
const QUIET_SECONDS = 30;
/** What a work leaves to do, such as copying the write-ahead log, counts as part of it. */
const AFTERMATH_SECONDS = 2;

type Floor = Awaited<ReturnType<typeof startFloor>>;

export const p99s = (found: Record<Kind, number[]>) =>
  JUDGED.map((kind) => percentile(found[kind], 0.99));
export const listed = (values: number[]) => `${values.map(Math.round).join(', ')} ms`;

/** The rule: each 99th percentile is within three times the floor's own, or within 100 ms. */
export function byTheRule(own: number[], usual: number[]) {
  const most = Math.max(...own.map((each, at) => each / (usual[at] ?? NaN)));
  const isMet = own.every((each, at) => each <= Math.max(3 * (usual[at] ?? 0), 100));
  return { isMet, ratio: `${times(most)} (${listed(own)})` };
}

const kb = (bytes: number) => `${Math.round(bytes / 1000)} kB`;

/** Runs each work beside the floor, and holds it to the rule. */
async function judge<Name extends string>(bench: Bench, floor: Floor, works: Record<Name, Work>) {
  await floor.quiet(5);
  const alone = await floor.beside(() => floor.quiet(QUIET_SECONDS));
  const usual = p99s(alone);
  bench.detail(`medians ${listed(JUDGED.map((kind) => median(alone[kind])))}`);
  const suffix = bench.times > 1 ? `, with ${bench.times}× stored` : '';
  bench.report(`The floor alone${suffix}`, listed(usual));

  const results = {} as Partial<
    Record<Name, { time: number; grownMb: number; bytes: unknown; found: Record<Kind, number[]> }>
  >;
  for (const [name, prepare] of Object.entries<Work>(works).filter(([each]) =>
    bench.work.test(each),
  )) {
    const work = await prepare(bench.api);
    // Until the answers that making its input has held up are in.
    await floor.quiet(1);
    let [time, bytes]: [number, unknown] = [0, undefined];
    const working = async () => void (time = await timed(async () => (bytes = await work())));
    const peaks = { memoryMb: 0, firstMb: 0, stallMs: 0 };
    const found = await floor.beside(async () =>
      Object.assign(
        peaks,
        await bench.api.watch(() => working().then(() => floor.quiet(AFTERMATH_SECONDS))),
      ),
    );
    const { isMet, ratio } = byTheRule(p99s(found), usual);
    const figure = `${ratio}; ${mb(peaks.memoryMb)}; ${(time / 1000).toFixed(1)} s`;
    bench.report(name + suffix, figure, isMet && peaks.memoryMb < MAX_MEMORY_MB);
    bench.detail(
      `medians ${listed(JUDGED.map((kind) => median(found[kind])))}, ${mb(peaks.firstMb)} before, longest stall ${ms(peaks.stallMs)}, slowest save ${ms(Math.max(...found.saves))}`,
    );
    results[name as Name] = { time, bytes, found, grownMb: peaks.memoryMb - peaks.firstMb };
  }
  return results;
}

/** The medians of the usual reads, by name and by how much is stored. */
const usualTimes = new Map<string, number>();

/** The floor has just stopped, so its last minute is as dense as any. */
async function readsAlone(bench: Bench) {
  const end = Date.now();
  const justNow = (turn: number) => new Date(end - 30_000 - turn * 97).toISOString();
  const paths = {
    ...READS,
    'overview of the last minute': (turn: number) =>
      `/admin-chat?summary=true&dateFrom=${justNow(turn)}`,
  };
  const calls = Object.values(paths).map((path) => (turn: number) => bench.api.drain(path(turn)));
  await medians([(turn) => bench.api.drain(byOperator(turn))], 2000);
  const found = await medians(calls, 100);
  const [page = 0, overview = 0] = found;
  const slower = Math.max(overview, found.at(-1) ?? 0);
  const suffix = bench.times > 1 ? `, with ${bench.times}× stored` : '';
  bench.report(
    `Chat overview against the by-operator page${suffix} (≤ 10×)`,
    compared(slower, page),
    slower <= page * 10,
  );

  const growths = Object.keys(paths).map((name, at) => {
    const time = found[at] ?? NaN;
    bench.detail(`${name}: ${ms(time)}`);
    if (bench.times === 1) usualTimes.set(name, time);
    return { name, growth: time / (usualTimes.get(name) ?? NaN) };
  });
  const [most] = growths.sort((a, b) => b.growth - a.growth);
  if (bench.times > 1 && most && !Number.isNaN(most.growth))
    bench.report(
      `The read that slows most${suffix} (≤ 2×)`,
      `${times(most.growth)}, ${most.name}`,
      most.growth <= 2,
    );
}

export async function floorWithActivity(bench: Bench): Promise<void> {
  const floor = await startFloor(bench);
  await judge(bench, floor, ON_ACTIVITY).finally(floor.stop);
  await readsAlone(bench);
}

export async function floorWithRecords(bench: Bench): Promise<void> {
  const { api, report, sqliteFile } = bench;
  const insert = (targets: number[]) => bench.timeApart(rawCopy(1, targets, false));
  const rawAlone = await insert(RAW_TARGETS.alone);
  const floor = await startFloor(bench);
  await floor.quiet(3);
  const raw = await floor.withoutSaves(() => insert(RAW_TARGETS.beside));
  const results = await judge(bench, floor, ON_RECORDS).finally(floor.stop);

  const [copy, overwrite, undo] = [
    results['Copy of 200,000'],
    results['Overwriting Copy of 200,000'],
    results['Preview of its undo'],
  ];
  if (copy) {
    const [batch, save] = [Math.max(...copy.found.batches), Math.max(...copy.found.saves)];
    report('Slowest batch of chat or logs during that Copy (≤ 1 s)', ms(batch), batch <= 1000);
    const name = 'Slowest save during it, against a raw insert';
    report(`${name} beside the same floor (≤ 1.5×)`, compared(save, raw), save <= raw * 1.5);
    report(
      `${name} on the idle machine (≤ 1.5×)`,
      compared(save, rawAlone),
      save <= rawAlone * 1.5,
    );
    report('Memory that it adds (< 100 MB)', mb(copy.grownMb), copy.grownMb < 100);
  }
  if (overwrite && undo)
    report(
      'Preview of an undo, against its Copy (≤ 2×)',
      compared(undo.time, overwrite.time),
      undo.time <= overwrite.time * 2,
    );
  for (const name of ['199,000 bad grant rows', 'A page of its Coverage'] as const)
    if (results[name]) report(`${name}: the answer`, kb(Number(results[name].bytes)));

  const select = await api.drain(READS['operator select']?.(0) ?? '');
  report('A select of 3,200 operators (< 50 kB)', kb(select), select < 50_000);
  const ids = spareOperators(...Array.from({ length: 300 }, (_, set) => set));
  const totals = [];
  for (const filter of [`partnerGroupId=${LARGE_PARTNER}`, `partnerId=${ids.join()}`])
    totals.push((await api.json<ListBody>(`/limits?${filter}`)).pagination.totalCount);
  report(
    'Limits of a partner with 3,000 operators',
    totals[0] === totals[1] ? 'Listed' : 'Wrong',
    totals[0] === totals[1],
  );
  if (!sqliteFile) return;
  await floor.quiet(3);
  const size = statSync(`${sqliteFile}-wal`).size / 2 ** 20;
  report('The `-wal` file afterwards (≤ 16 MB)', mb(size), size <= 16);
}
