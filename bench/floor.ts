import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Role } from '../core/access';
import type { ListBody, Tokens } from '../core/wire';
import * as data from './data';
import { byOperator } from './lists';
import type { Client } from './subject';
import { PASSWORD, PLATFORM_KEY, timed, type Bench } from './timing';

// A floor at work: chat and logs arrive, and staff read, give commands and save.

const STAFF = 20;
export const EACH_SECOND = { messages: 200, logs: 500 };
const BATCHES_EACH_SECOND = 5;

export type Kind = 'reads' | 'commands' | 'batches' | 'saves';

/** Makes the batches of a floor, each for the time that it is given. */
export function arrivals() {
  // Ids of one length, which no earlier run on kept data has used.
  const [random, run] = [data.randomFrom(3), randomUUID().slice(0, 4)];
  let [said, logged] = [10_000_000, 10_000_000];
  const some = <Entry>(count: number, make: () => Entry) => Array.from({ length: count }, make);
  return {
    messages: (at: string, count: number) => ({
      messages: some(count, () => ({ id: `${run}${++said}`, at, ...data.message(random, said) })),
    }),
    logs: (at: string, count: number) => ({
      logs: some(count, () => ({ id: `${run}${++logged}`, at, ...data.logEntry(random, logged) })),
    }),
  };
}

export const table = (turn: number) => 1 + ((turn * 37) % data.TABLES);
export const hoursAgo = (hours: number) => new Date(Date.now() - hours * 3_600_000).toISOString();

const aMillionAgo = (turn: number) => `dateFrom=${data.daysAgo(data.DAYS - turn / 1000)}`;

function logSearch(turn: number) {
  const player = (turn * 101) % data.PLAYERS;
  const who = `operator=${data.operatorOf(player)}&uid=${data.playerOf(player).playerId}`;
  return `/logger?${who}&startTime=${hoursAgo(23)}&endTime=${hoursAgo(0)}`;
}

/** What staff read, by name. */
export const READS: Record<string, (turn: number) => string> = {
  'limits by operator': byOperator,
  'chat overview': (turn) => `/admin-chat?summary=true&${aMillionAgo(turn)}`,
  "a table's chat": (turn) => `/admin-chat-by-id?tableId=${table(turn)}&${aMillionAgo(turn)}`,
  'Chat History': (turn) => `/chat-history?limit=100&tableIds=${table(turn)}`,
  "a player's logs": logSearch,
  tables: () => '/tables?limit=25',
  'operator select': () => '/operators?view=select&limit=200',
  Overview: () => '/overview',
};

export async function signInStaff({ api, sql }: Bench, count = STAFF): Promise<Client[]> {
  const usernames = data.upTo(count).map((number) => `staff${number}`);
  const { pagination } = await api.json<ListBody>('/users');
  for (const username of usernames.slice(pagination.totalCount - 1))
    await api.json('/users', { username, password: PASSWORD, type: Role.Admin });
  await sql.query('update sys_credentials set "mustChange" = 0');
  const staff = [];
  for (const username of usernames) {
    const { token } = await api.json<Tokens>('/token/get', { username, password: PASSWORD });
    staff.push(api.clientAs(token, 6));
  }
  return staff;
}

export async function startFloor(bench: Bench) {
  const [staff, platform, next] = [
    await signInStaff(bench),
    bench.api.platformAs(PLATFORM_KEY, 50),
    arrivals(),
  ];
  const [paths, random] = [Object.values(READS), data.randomFrom(4)];
  let [isStopped, isSaving] = [false, true];
  const [underWay, failures] = [new Set<Promise<unknown>>(), [] as unknown[]];
  let found: Record<Kind, number[]> = { reads: [], commands: [], batches: [], saves: [] };

  /** Each call starts on time, whether or not the one before has been answered. */
  async function every(
    kind: Kind,
    eachSecond: number,
    call: (turn: number, by: Client) => unknown,
  ) {
    for (let turn = 1, due = performance.now(); !isStopped; turn++) {
      // At uneven distances, so that the kinds do not keep step.
      due += (500 + random(1000)) / eachSecond;
      await setTimeout(due - performance.now());
      if (kind === 'saves' && !isSaving) continue;
      const [times, by] = [found[kind], staff[turn % STAFF] ?? bench.api];
      const calling = timed(() => call(turn, by))
        .then(
          (time) => times.push(time),
          (error: unknown) => failures.push(error),
        )
        .finally(() => underWay.delete(calling));
      underWay.add(calling);
    }
  }

  const [messages = 0, logs = 0] = Object.values(EACH_SECOND).map(
    (count) => count / BATCHES_EACH_SECOND,
  );
  const running = [
    every('batches', BATCHES_EACH_SECOND, () =>
      platform.drain('/chat-messages', next.messages(hoursAgo(0), messages)),
    ),
    every('batches', BATCHES_EACH_SECOND, () =>
      platform.drain('/logs', next.logs(hoursAgo(0), logs)),
    ),
    every('reads', STAFF, (turn, by) =>
      by.drain(paths[(turn + Math.floor(turn / STAFF)) % paths.length]?.(turn) ?? ''),
    ),
    every('commands', 3, (turn, by) =>
      turn % 3 === 0
        ? by.drain(`/tables/cancel-round/${table(turn)}`, {})
        : by.drain(
            `/tables/${table(turn)}/${turn % 3 === 1 ? 'close' : 'open'}Hand`,
            {},
            { method: 'PUT' },
          ),
    ),
    every('saves', 1, (turn, by) =>
      by.drain('/partners/1', { displayName: `Partner 1.${turn}` }, { method: 'PUT' }),
    ),
  ];

  return {
    /** Gives the times of all the calls that started during the work. */
    async beside(work: () => Promise<unknown>) {
      const times = (found = { reads: [], commands: [], batches: [], saves: [] });
      await work();
      found = { reads: [], commands: [], batches: [], saves: [] };
      await Promise.all(underWay);
      if (failures.length > 0) throw failures[0];
      return times;
    },
    /** For work by another program, whose lock the server would not wait out. */
    async withoutSaves<Result>(work: () => Promise<Result>) {
      isSaving = false;
      await Promise.all(underWay);
      return work().finally(() => (isSaving = true));
    },
    quiet: (seconds: number) => setTimeout(seconds * 1000),
    async stop(this: void) {
      isStopped = true;
      await Promise.all(running);
      await Promise.all(underWay);
    },
  };
}
