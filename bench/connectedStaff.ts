import { setTimeout } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import { BACKGROUND_HEADER, concerns, pacer, type Hint } from '../core/hints';
import { byTheRule, listed, MAX_MEMORY_MB, p99s } from './busyFloor';
import { hoursAgo, signInStaff, startFloor, table } from './floor';
import { byOperator } from './lists';
import type { Client } from './subject';
import { mb, median, ms, percentile, timed, times, type Bench } from './timing';

// Staff with a screen open, which reads again on the server's hints, at the console's own pace.

const CONNECTED = 200;
const [SETTLING_SECONDS, SECONDS] = [15, 45];

interface Reading {
  path: string;
  on: [resource: string, key?: string][];
}

const FLOOR: Reading['on'] = [['floor'], ['tables']];
const BELL: Reading = { path: '/alarms?state=open', on: [['alarms']] };

/** Each screen, with how many of twenty staff have it open. */
const SCREENS: [count: number, readings: (person: number) => Reading[]][] = [
  [
    5,
    () => [
      { path: '/floor', on: FLOOR },
      { path: '/alarms?state=active&limit=1000', on: [['alarms']] },
      { path: '/chat-queue/counts', on: [['chat-queue']] },
    ],
  ],
  [
    3,
    (person) => [
      {
        path: `/admin-chat-by-id?tableId=${table(person)}&dateFrom=${hoursAgo(24)}`,
        on: [['admin-chat', `${table(person)}`]],
      },
    ],
  ],
  [2, () => [{ path: '/chat-queue', on: [['chat-queue']] }]],
  [
    2,
    () => [
      { path: '/tables?limit=25', on: [['tables']] },
      { path: '/floor', on: FLOOR },
    ],
  ],
  [2, () => [{ path: '/partners?limit=25', on: [['partners']] }]],
  [6, (person) => [{ path: byOperator(person), on: [['limits']] }]],
];
const IN_TURN = SCREENS.flatMap(([count, readings]) =>
  Array.from({ length: count }, () => readings),
);

interface Seen {
  reads: Map<string, number[]>;
  failures: unknown[];
  /** When each listener heard of the save that is timed. */
  probes: number[];
}

async function openScreen(client: Client, person: number, seen: Seen) {
  let isOpen = true;
  const followers = [BELL, ...(IN_TURN[person % IN_TURN.length]?.(person) ?? [])].map(
    ({ path, on }) => {
      const [pace, name] = [pacer(), path.replace(/\?.*/, '')];
      let [isBooked, tookMs, reading]: [boolean, number, Promise<unknown>?] = [false, 0];
      return async (hint: Hint) => {
        if (isBooked || !on.some((heed) => concerns(hint, ...heed))) return;
        isBooked = true;
        await reading;
        await setTimeout(pace(performance.now(), tookMs));
        isBooked = false;
        if (!isOpen) return;
        reading = timed(() =>
          client.drain(path, undefined, { headers: { [BACKGROUND_HEADER]: '1' } }),
        ).then(
          (time) => seen.reads.set(name, [...(seen.reads.get(name) ?? []), (tookMs = time)]),
          (error: unknown) => seen.failures.push(error),
        );
      };
    },
  );
  const parser = createParser({
    onEvent({ event, data }) {
      const hint = event ? undefined : (JSON.parse(data) as Hint);
      if (hint?.resource === 'game-types') seen.probes.push(performance.now());
      if (hint) for (const follow of followers) void follow(hint);
    },
  });
  const stream = await client.stream('/events');
  stream.on('data', (bytes) => parser.feed(String(bytes))).on('error', () => {});
  stream.on('end', () => seen.failures.push(new Error('A stream has ended')));
  return () => {
    isOpen = false;
    stream.destroy();
  };
}

export async function floorWithStaff(bench: Bench): Promise<void> {
  const { api, report, engine } = bench;
  const staff = await signInStaff(bench, CONNECTED);
  const floor = await startFloor(bench);
  const seen: Seen = { reads: new Map(), failures: [], probes: [] };
  const closers: (() => void)[] = [];

  /** From a save's start until the last listener has heard of it. */
  async function hintTime() {
    const began = performance.now();
    seen.probes = [];
    await api.drain('/game-types/1', { name: `Roulette ${began}` }, { method: 'PUT' });
    await setTimeout(began + 3000 - performance.now());
    return seen.probes.length === closers.length ? Math.max(...seen.probes) - began : Infinity;
  }

  async function measure(count: number) {
    for (const client of staff.slice(closers.length, count))
      closers.push(await openScreen(client, closers.length, seen));
    await floor.quiet(SETTLING_SECONDS);
    seen.reads.clear();
    const [asked, hints, peaks] = [engine.questions(), [] as number[], { memoryMb: 0 }];
    const probing = async () => {
      while (hints.length < SECONDS / 3) hints.push(await hintTime());
    };
    const found = await floor.beside(async () => Object.assign(peaks, await api.watch(probing)));
    if (seen.failures.length > 0) throw seen.failures[0];
    return { p99s: p99s(found), hints, asked: engine.questions() - asked, ...peaks };
  }

  try {
    const [one, all] = [await measure(1), await measure(CONNECTED)];
    const { isMet, ratio } = byTheRule(all.p99s, one.p99s);
    const [reads, slowest] = [[...seen.reads.values()].flat(), Math.max(...all.hints)];
    report('The floor with one connected', listed(one.p99s));
    report(
      `With ${CONNECTED} connected (≤ 3×, < 300 MB)`,
      `${ratio}; ${mb(all.memoryMb)}`,
      isMet && all.memoryMb < MAX_MEMORY_MB,
    );
    report(
      'Their own reads each second, median, 99th percentile',
      `${Math.round(reads.length / SECONDS)}, ${ms(median(reads))}, ${ms(percentile(reads, 0.99))}`,
    );
    report(
      'From a save until all have its hint: median, slowest (≤ 1 s)',
      `${ms(median(all.hints))}, ${ms(slowest)}`,
      slowest <= 1000,
    );
    report(
      'Questions to the engine, against one connected (≤ 1.05×)',
      `${times(all.asked / one.asked)} (${all.asked} / ${one.asked})`,
      all.asked <= one.asked * 1.05,
    );
    for (const [name, own] of seen.reads)
      bench.detail(`${name}: ${own.length} reads, median ${ms(median(own))}`);
  } finally {
    for (const close of closers) close();
    await floor.stop();
  }
}
