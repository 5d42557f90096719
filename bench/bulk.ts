import { ok, strictEqual } from 'node:assert';
import { setTimeout } from 'node:timers/promises';
import type { ChangeRequest, RequestState } from '../core/approvals';
import type { BulkResult, CopyRequest } from '../domain/limits/wire';
import { CURRENCIES, currencyCode, DAYS, daysAgo, OPERATORS, TABLES, upTo } from './data';
import { byOperator } from './lists';
import { compared, mb, median, ms, rates, timed, type Bench } from './timing';

// Copy is compared with one `INSERT … SELECT` or upsert, by the median of its rounds. On SQLite that
// upsert writes indexes only where a table max changes, so its time depends on the data.

const ROUNDS = 3;
const TARGETS = 10;
const COPIED = TARGETS * TABLES * CURRENCIES;
const MAX_MEMORY_MB = 200;

/** Sets of ten. */
export const spareOperators = (...sets: number[]) =>
  sets.flatMap((set) => upTo(TARGETS).map((n) => OPERATORS + set * TARGETS + n));

export function copyRequest(fromOperator: number, toOperators: number[]): CopyRequest {
  const [tables, currencies] = [upTo(TABLES), upTo(CURRENCIES).map(currencyCode)];
  return {
    fromOperator,
    fromTables: tables,
    fromCurrencies: currencies,
    toOperators,
    toTables: tables,
    toCurrencies: currencies,
    rewriteExisting: true,
  };
}

/** Its ids lie far above the server's, since it does not move the server's counter. */
export const rawCopy = (from: number, targets: number[], overwrite: boolean) => `
  insert into limits (id, version, type, "partnerId", "tableId", currency, "limitType", settings, "tableMax")
  select 100000000 + (target.id - 1) * 5000 + source.id - ${(from - 1) * 5000} + ${overwrite ? 50_000_000 : 0},
    1, source.type, target.id, "tableId", currency, "limitType", source.settings, "tableMax"
  from operators as target cross join limits as source
  where target.id between ${targets[0]} and ${targets.at(-1)} and source."partnerId" = ${from}
  ${
    overwrite
      ? `on conflict ("partnerId", "tableId", currency, "limitType")
        do update set settings = excluded.settings, "tableMax" = excluded."tableMax",
          version = limits.version + 1`
      : ''
  }`;

export async function copy(bench: Bench): Promise<void> {
  const peaks = [];
  for (const [from, outcome] of [
    [1, 'created'],
    [2, 'updated'],
  ] as const) {
    const [own, raw]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      const request = copyRequest(from, spareOperators(round));
      const send = async (query = '') =>
        bench.api.json<BulkResult>(`/limits/copy${query}`, request);
      peaks.push(
        await bench.api.watch(async () => {
          bench.detail(`preview ${ms(await timed(() => send('?dryRun=true')))}`);
          own.push(await timed(async () => strictEqual((await send())[outcome], COPIED)));
        }),
      );
      const statement = rawCopy(from, spareOperators(ROUNDS + round), outcome === 'updated');
      raw.push(await timed(() => bench.sql.query(statement)));
      bench.detail(`${outcome} ${own.at(-1)} ${raw.at(-1)} ${JSON.stringify(peaks.at(-1))}`);
    }
    const name = `Copy of 50,000 limits, ${outcome === 'created' ? 'new' : 'overwriting'} (≤ 4×)`;
    bench.report(name, compared(median(own), median(raw)), median(own) <= median(raw) * 4);
  }
  const stall = Math.max(...peaks.map(({ stallMs }) => stallMs));
  bench.report('Longest stall during Copy and its preview (≤ 50 ms)', ms(stall), stall <= 50);
  const memory = Math.max(...peaks.map(({ memoryMb }) => memoryMb));
  bench.report('Memory during Copy (≤ 200 MB)', mb(memory), memory <= MAX_MEMORY_MB);
}

const WINDOW_MS = 20_000;

/** One Copy overwrites at once, and its opposite by the clock, which then reverts that too. */
export async function scheduledCopy({ api, report }: Bench): Promise<void> {
  const copyOf = (from: number) => copyRequest(from, spareOperators(0));
  await api.drain('/limits/copy', copyOf(1));
  const atOnce = await timed(() => api.drain('/limits/copy', copyOf(2)));
  const [runAt, revertAt] = [Date.now() + WINDOW_MS, Date.now() + 2 * WINDOW_MS];
  const iso = (time: number) => new Date(time).toISOString();
  const query = `?runAt=${iso(runAt)}&revertAt=${iso(revertAt)}`;

  async function endOf(wanted: RequestState) {
    for (; ; await setTimeout(50)) {
      const { items } = await api.json<{ items: ChangeRequest[] }>('/change-requests?limit=1');
      if (items[0]?.state === wanted) return Date.now();
      ok(items[0]?.next, `The request ended as ${items[0]?.state}`);
    }
  }
  const { stallMs, memoryMb } = await api.watch(async () => {
    await api.drain(`/limits/copy${query}`, copyOf(1), { status: 202 });
    const run = (await endOf('applied')) - runAt;
    const revert = (await endOf('reverted')) - revertAt;
    report(
      'That Copy by the clock, against at once (≤ 2×)',
      compared(run, atOnce),
      run <= atOnce * 2,
    );
    report('Its revert, against the Copy at once', compared(revert, atOnce));
  });
  report(
    'Longest stall and memory from its request to its revert',
    `${ms(stallMs)}, ${mb(memoryMb)}`,
  );
}

export async function chatExport(bench: Bench): Promise<void> {
  const peakOf = async (query: string) => {
    let [bytes, time] = [0, 0];
    const { memoryMb } = await bench.api.watch(async () => {
      time = await timed(
        async () => (bytes = await bench.api.drain(`/chat-history/export${query}`)),
      );
    });
    bench.detail(`export of ${mb(bytes / 1024 / 1024)} in ${ms(time)}`);
    return memoryMb;
  };
  const tenth = await peakOf(`?startDate=${daysAgo(DAYS / 10)}`);
  const all = await peakOf('');
  bench.report(
    'Memory exporting 1,000,000 messages, and 100,000 (no growth)',
    `${mb(all)}, ${mb(tenth)}`,
    all <= tenth * 1.1,
  );
}

export async function memoryUnderLoad(bench: Bench): Promise<void> {
  const { memoryMb } = await bench.api.watch(() =>
    rates([(turn) => bench.api.drain(byOperator(turn)), () => bench.api.drain('/chat-history')]),
  );
  bench.report('Memory with 10 connections (≤ 200 MB)', mb(memoryMb), memoryMb <= MAX_MEMORY_MB);
}
