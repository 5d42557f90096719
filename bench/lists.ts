import { deepStrictEqual } from 'node:assert';
import type { ListBody } from '../core/wire';
import { catalog } from '../resources/catalog';
import * as data from './data';
import type { Subject } from './subject';
import { compared, medians, ms, rates, times, type Bench } from './timing';

// The main lists are compared with the baseline, and all others with the server's by-operator page.
// The filter by worth converts each pair of currency and table max once, so it slows as those grow.

type Path = (turn: number) => string;

const LIMITS = '/limits?limit=25';
const CHAT = '/chat-history?limit=100';
const SORTED = 'orderBy=tableId&direction=ASC';
const LIMIT_COUNT = data.OPERATORS * data.TABLES * data.CURRENCIES;

const among = (count: number, turn: number) => 1 + ((turn * 37) % count);
const operator = (turn: number) => among(data.OPERATORS, turn);
const table = (turn: number) => among(data.TABLES, turn);
const currency = (turn: number) => data.currencyCode(among(data.CURRENCIES, turn));
const player = (turn: number) => data.playerOf(among(50_000, turn * 101));

export const byOperator: Path = (turn) => `${LIMITS}&partnerId=${operator(turn)}&${SORTED}`;
const byCurrency: Path = (turn) => `${LIMITS}&currency=${currency(turn)}&${SORTED}`;

const calling = (subject: Subject, path: Path) => (turn: number) => subject.drain(path(turn));

/** A comparison means nothing unless both give the same rows. */
async function bothCalls({ api, baseline }: Bench, path: Path) {
  const answer = async (subject: Subject) => {
    const { items, pagination } = await subject.json<ListBody>(path(1));
    return [items.map(({ id }) => Number(id)), pagination.totalCount];
  };
  deepStrictEqual(await answer(api), await answer(baseline));
  return [calling(api, path), calling(baseline, path)];
}

export async function mainLists(bench: Bench): Promise<void> {
  for (const [name, path] of Object.entries({ operator: byOperator, currency: byCurrency })) {
    const calls = await bothCalls(bench, path);
    // Until V8 has compiled both servers.
    await medians(calls, 3000);
    const [own = 0, bare = 0] = await medians(calls, 1000);
    const [ownRate = 0, bareRate = 0] = await rates(calls);
    bench.report(`Limits by ${name}, median (≤ 1.35×)`, compared(own, bare), own <= bare * 1.35);
    bench.report(
      `Limits by ${name}, requests per second (≥ 0.65×)`,
      `${times(ownRate / bareRate)} (${Math.round(ownRate)} / ${Math.round(bareRate)})`,
      ownRate >= bareRate * 0.65,
    );
  }
  for (const [name, offset] of Object.entries({ first: 0, last: LIMIT_COUNT - 25 })) {
    const paths = [() => `${LIMITS}&offset=${offset}`, byOperator];
    const [own = 0, usual = 0] = await medians(
      paths.map((path) => calling(bench.api, path)),
      500,
    );
    bench.report(`Unfiltered ${name} page (≤ 2×)`, compared(own, usual), own <= usual * 2);
  }
}

/** From all limits to a few hundred and none, alone and with the filters that go with it. */
const BY_WORTH: Record<string, Path> = {
  all: () => 'tableMaxFrom=1',
  'a third': () => 'tableMaxFrom=35000',
  'a seventh': () => 'tableMaxFrom=50000',
  none: () => 'tableMaxFrom=50000.01',
  'the lowest': () => 'tableMaxTo=2000',
  'a range': () => 'tableMaxFrom=7000&tableMaxTo=9000',
  'one operator': (turn) => `tableMaxFrom=35000&partnerId=${operator(turn)}`,
  'one partner': (turn) => `tableMaxFrom=50000&partnerGroupId=${among(20, turn)}`,
  'one table': (turn) => `tableMaxFrom=35000&tableId=${table(turn)}`,
  'one currency': (turn) => `tableMaxFrom=50000&currency=${currency(turn)}`,
  'one game type': (turn) => `tableMaxFrom=20000&type=${among(9, turn)}`,
};

export async function riskLists(bench: Bench): Promise<void> {
  await medians([calling(bench.api, byOperator)], 2000);
  async function against(path: Path, turns: number) {
    const calls = [path, byOperator].map((each) => calling(bench.api, each));
    const [own = 0, usual = 0] = await medians(calls, turns);
    return { own, usual };
  }
  async function byWorth(name: string, filter: Path) {
    const { own, usual } = await against((turn) => `${LIMITS}&${filter(turn)}`, 51);
    bench.report(`Table max in euros, ${name} (≤ 10×)`, compared(own, usual), own <= usual * 10);
  }
  for (const [name, filter] of Object.entries(BY_WORTH)) await byWorth(name, filter);

  // Their limits lie together, far from both ends of the order, and follow no template.
  const filter = { partnerId: data.upTo(9).map((number) => 90 + number) };
  const adjust = (multiply: number) =>
    bench.api.drain('/limits/adjust', { filter, amounts: ['table.max'], multiply });
  await adjust(100);
  await byWorth('nine operators after a raise', () => 'tableMaxFrom=100000');
  await adjust(0.01);

  const others: Record<string, Path> = {
    "Drift of one operator's limits": (turn) =>
      `${LIMITS}&driftOver=20&partnerId=${operator(turn)}`,
    'Drift of all limits': () => `${LIMITS}&driftOver=20`,
    "One operator's limits as of a time": (turn) => `${byOperator(turn)}&asOf=${data.daysAgo(0)}`,
    'Two operators compared': (turn) =>
      `/limits/compare?operator=${1 + operator(turn)}&fromOperator=1`,
  };
  for (const [name, path] of Object.entries(others)) {
    const { own, usual } = await against(path, 5);
    bench.report(name, compared(own, usual));
  }
}

const several = (name: string, value: (turn: number) => number) => (turn: number) =>
  [0, 1, 2].map((more) => `${name}[]=${value(turn + more)}`).join('&');
const type: Path = (turn) => `type=${among(9, turn)}`;
const group: Path = (turn) => `partnerGroupId=${among(20, turn)}`;
const week: Path = (turn) =>
  `startDate=${data.daysAgo(turn + 7.3)}&endDate=${data.daysAgo(turn + 0.3)}`;

/** Each filter alone, and the pairs that staff use most. */
const FILTERS: Record<string, Path[]> = {
  limits: [
    () => '',
    type,
    group,
    (turn) => `partnerId=${operator(turn)}`,
    several('partnerId', operator),
    (turn) => `tableId=${table(turn)}`,
    (turn) => `currency=${currency(turn)}`,
    () => 'limitType=0',
    (turn) => `limitType=${among(3, turn)}`,
    (turn) => `templateId=${among(5, turn)}`,
    (turn) => `partnerId=${operator(turn)}&currency=${currency(turn)}`,
    (turn) => `partnerId=${operator(turn)}&tableId=${table(turn)}`,
    (turn) => `partnerId=${operator(turn)}&${type(turn)}&limitType=0`,
    (turn) => `tableId=${table(turn)}&currency=${currency(turn)}`,
    (turn) => `${type(turn)}&currency=${currency(turn)}`,
    (turn) => `${group(turn)}&currency=${currency(turn)}`,
  ],
  'chat-history': [
    () => '',
    (turn) => `partners=${operator(turn)}`,
    several('partners', operator),
    (turn) => `tableIds=${table(turn)}`,
    several('tableIds', table),
    (turn) => `startDate=${data.daysAgo(turn + 30.5)}`,
    (turn) => `endDate=${data.daysAgo(turn + 30.5)}`,
    week,
    (turn) => `playerId=${player(turn).playerId}`,
    (turn) => `playerName=${player(turn).playerName}`,
    (turn) => `dealerName=${encodeURIComponent(data.dealerOf(turn))}`,
    () => `message=${data.RARE_WORD}`,
    () => 'hideSystemMessages=true',
    (turn) => `${week(turn)}&tableIds=${table(turn)}`,
    (turn) => `${week(turn)}&partners=${operator(turn)}&hideSystemMessages=true`,
  ],
};

function* otherPaths(): Generator<Path> {
  for (const [name, filters] of Object.entries(FILTERS)) {
    const { sortable, sort } = catalog.get(name).list;
    for (const filter of filters) {
      for (const orderBy of new Set([sort.field, ...sortable])) {
        for (const direction of ['ASC', 'DESC']) {
          const rest = `orderBy=${orderBy}&direction=${direction}`;
          yield (turn) => `${name === 'limits' ? LIMITS : CHAT}&${filter(turn)}&${rest}`;
        }
      }
    }
  }
}

export async function otherLists(bench: Bench): Promise<void> {
  const paths = [...otherPaths()];
  const found: { path: string; own: number; ratio: number }[] = [];
  await medians([calling(bench.api, byOperator)], 2000);
  for (const path of paths) {
    const calls = [path, byOperator].map((each) => calling(bench.api, each));
    const [own = 0, usual = 0] = await medians(calls, 9);
    found.push({ path: path(0), own, ratio: own / usual });
  }
  found.sort((a, b) => b.ratio - a.ratio);
  for (const { path, own, ratio } of found) bench.detail(`${times(ratio)}\t${ms(own)}\t${path}`);
  const within = found.filter(({ ratio }) => ratio <= 10).length / found.length;
  const worst = found[0]?.ratio ?? NaN;
  const name = `${found.length} other filters and sorts`;
  bench.report(`${name}, within 10× (≥ 90%)`, `${Math.floor(within * 100)}%`, within >= 0.9);
  bench.report(`${name}, the slowest (≤ 40×)`, times(worst), worst <= 40);
}

export async function chatSearch(bench: Bench): Promise<void> {
  const searches: [string, Path, boolean][] = [
    ['a rare word (≥ 20× faster)', () => `${CHAT}&message=${data.RARE_WORD}`, true],
    ['a player (≥ 20× faster)', (turn) => `${CHAT}&playerName=${player(turn).playerName}`, true],
    ['a common word', () => `${CHAT}&message=${data.COMMON_WORD}`, false],
    ['two letters', () => `${CHAT}&message=ck`, false],
  ];
  for (const [name, path, hasTarget] of searches) {
    const [own = 0, scan = 0] = await medians(await bothCalls(bench, path), 5);
    bench.report(
      `Chat search, ${name}`,
      compared(scan, own),
      hasTarget ? scan >= own * 20 : undefined,
    );
  }
}
