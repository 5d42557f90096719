import { strictEqual } from 'node:assert';
import { setTimeout } from 'node:timers/promises';
import type { ListBody } from '../core/wire';
import { amountsOf } from '../domain/limits/amounts';
import { FAMILY_DEFAULTS } from '../domain/limits/limit';
import type { BulkResult } from '../domain/limits/wire';
import { copyRequest, spareOperators } from './bulk';
import * as data from './data';
import { Prepared, type Client } from './subject';

// The most that one person can ask for, of each kind. Each work may say something of its answer.

/** Makes what it sends, and gives the part that is measured. */
export type Work = (api: Client) => Promise<() => Promise<unknown>> | (() => Promise<unknown>);

const ROWS = 199_000;
const BOUNDARY = 'benchmark';

function upload(file: string, fields: Record<string, number> = {}) {
  const part = (name: string, content: string | number, more = '') =>
    `--${BOUNDARY}\r\nContent-Disposition: form-data; name="${name}"${more}\r\n\r\n${content}\r\n`;
  const parts = Object.entries(fields).map(([name, value]) => part(name, value));
  const body = `${parts.join('')}${part('file', file, '; filename="file.csv"')}--${BOUNDARY}--\r\n`;
  return new Prepared(`multipart/form-data; boundary=${BOUNDARY}`, Buffer.from(body));
}

const json = (value: unknown) =>
  new Prepared('application/json', Buffer.from(JSON.stringify(value)));

const lines = (header: string[], row: (index: number) => unknown[]) =>
  [header, ...Array.from({ length: ROWS }, (_, index) => row(index))]
    .map((cells) => cells.join(';'))
    .join('\n');

/** 44 columns, and no two rows with the same amounts. With few currencies, most rows are repeats. */
function limitsFile(currencies: number) {
  const bets = Object.keys(FAMILY_DEFAULTS.roulette.max ?? {});
  const names = [...bets, ...data.upTo(19 - bets.length).map((number) => `side${number}`)];
  const amounts = amountsOf({
    table: { min: 1, max: 9 },
    min: Object.fromEntries(names.map((name) => [name, 1])),
    max: Object.fromEntries(names.map((name) => [name, 9])),
    chips: [
      { position: 1, value: 1 },
      { position: 2, value: 2 },
    ],
  });
  const [first, , ...rest] = amounts.values();
  return lines(['currency', 'limitType', ...amounts.keys()], (index) => {
    const currency = data.currencyCode(1 + (Math.floor(index / 100) % currencies));
    return [currency, index % 100, first, 10 + index, ...rest];
  });
}

const [FILE_OPERATOR = 0, DERIVED_OPERATOR = 0] = spareOperators(20);
export const COPY_TARGETS = spareOperators(10, 11, 12, 13);
export const RAW_TARGETS = {
  alone: spareOperators(14, 15, 16, 17),
  beside: spareOperators(22, 23, 24, 25),
};

const posting =
  (path: string, make: () => object, status = 200): Work =>
  (api) => {
    const body = make();
    return () => api.drain(path, body, { status });
  };

const getting =
  (path: string): Work =>
  (api) =>
  () =>
    api.drain(path);

/** Again and again for five seconds, in several tabs. */
const polling =
  (tabs: number, path: () => string, pauseMs: number): Work =>
  (api) =>
  async () => {
    const end = performance.now() + 5000;
    const poll = async () => {
      while (performance.now() < end) await Promise.all([api.drain(path()), setTimeout(pauseMs)]);
    };
    await Promise.all(data.upTo(tabs).map(poll));
  };

const bulk =
  (path: string, body: object, outcome: 'created' | 'updated' | 'removed', count: number): Work =>
  (api) =>
  async () =>
    strictEqual((await api.json<BulkResult>(path, body))[outcome], count);

const undoing =
  (query: string): Work =>
  async (api) => {
    const [entry] = (await api.json<ListBody>('/audit?resource=limits&limit=1')).items;
    return bulk(`/audit/${Number(entry?.id)}/undo${query}`, {}, 'updated', 200_000)(api);
  };

const copying = (from: number, outcome: 'created' | 'updated', query = '') =>
  bulk(`/limits/copy${query}`, copyRequest(from, COPY_TARGETS), outcome, 200_000);

const RAISE = {
  filter: { partnerId: COPY_TARGETS },
  amounts: ['table.max', 'max.*'],
  multiply: 1.2,
};
const adjusting = (query = '') => bulk(`/limits/adjust${query}`, RAISE, 'updated', 200_000);

const importing = (currencies: number, query: string, status = 200) =>
  posting(
    `/limits/import${query}`,
    () => upload(limitsFile(currencies), { operators: FILE_OPERATOR, tables: 1 }),
    status,
  );

const CHIPS = ['amount', 'token', 'gameId', 'uid', 'expiresAt', 'currency'];

/** These read the stored chat and logs, and so are also run with ten times as many. */
export const ON_ACTIVITY = {
  'Eight chat overviews': polling(
    8,
    () => `/admin-chat?summary=true&dateFrom=${data.daysAgo(data.DAYS)}`,
    250,
  ),
  'Four two-letter searches at once': polling(4, () => '/chat-history?limit=100&message=ck', 0),
  'Export of 200,000 messages': getting(
    `/chat-history/export?startDate=${data.daysAgo(data.DAYS / 5)}`,
  ),
} satisfies Record<string, Work>;

/** In this order: each finds the limits as the one before left them. */
export const ON_RECORDS = {
  'Preview of a Copy of 200,000': copying(1, 'created', '?dryRun=true'),
  'Copy of 200,000': copying(1, 'created'),
  'Overwriting Copy of 200,000': copying(2, 'updated'),
  'Preview of its undo': undoing('?dryRun=true'),
  'Its undo': undoing(''),
  'Export of its audit entry': async (api) => {
    const [entry] = (await api.json<ListBody>('/audit?resource=limits&limit=1')).items;
    return () => api.drain(`/audit/export?action=undo&startDate=${String(entry?.at)}`);
  },
  'Preview of an Adjust of 200,000': adjusting('?dryRun=true'),
  // Its slowest call depends on what meets its commit, so one run says little.
  ...Object.fromEntries(data.upTo(5).map((run) => [`Adjust of 200,000, run ${run}`, adjusting()])),
  'Remove All of 200,000': bulk(
    '/limits/delete-all',
    { partnerId: COPY_TARGETS },
    'removed',
    200_000,
  ),
  'Limits file of 19 MB with 194,000 faults': importing(data.CURRENCIES, '', 400),
  'Preview of one with 199,000 different limits': importing(data.ALL_CURRENCIES, '?dryRun=true'),
  'Its import': importing(data.ALL_CURRENCIES, ''),
  'Derive of 200,000': bulk(
    '/limits/derive',
    {
      fromOperator: 1,
      fromCurrency: 'EUR',
      toOperators: [DERIVED_OPERATOR],
      toCurrencies: data.upTo(data.ALL_CURRENCIES).map(data.currencyCode),
    },
    'created',
    200_000,
  ),
  "Export of that operator's limits": getting(`/limits/export/${DERIVED_OPERATOR}`),
  'A page of its Coverage': getting(`/limits/coverage?operator=${DERIVED_OPERATOR}&page=1`),
  '199,000 bad grant rows': posting(
    '/upload-free-chips',
    () => upload(lines(CHIPS, (index) => ['much', 'nobody', 1, `player-${index}`, 60, 'EUR'])),
    400,
  ),
  '19 MB of `;` on one line': posting(
    '/limits/import',
    () => upload(';'.repeat(19_000_000), { operators: FILE_OPERATOR, tables: 1 }),
    400,
  ),
  '5 MB of unknown keys': posting(
    '/partners',
    () => json(Object.fromEntries(data.upTo(400_000).map((number) => [`k${number}`, 0]))),
    400,
  ),
} satisfies Record<string, Work>;
