import { vi } from 'vitest';
import { catalog } from '../../../resources/catalog';
import { createServer } from '../../createServer';
import { untyped } from '../../db/database';
import { eachEntry } from '../../features/logs/blocks';
import { blobOf } from '../../outbound/fileStorage';
import { readSettings } from '../../settings';
import { cleanUp } from '../../testing/cleanUp';
import { PLATFORM_KEY } from '../../testing/startLive';

/** Stored data as it was at `time`: nothing signs in, expires or runs in the background. */
export async function openAt(data, { time, token }) {
  vi.setSystemTime(time);
  const env = { ...data, PITBOSS_PLATFORM_KEY: PLATFORM_KEY, PITBOSS_LOG_LEVEL: 'silent' };
  const server = await createServer({ settings: readSettings(env), catalog, withoutJobs: true });
  cleanUp(() => server.app.close().finally(() => vi.useRealTimers()));

  async function answerTo(url: string) {
    const authorization = `Bearer ${url.startsWith('/platform/') ? PLATFORM_KEY : token}`;
    const answer = await server.app.inject({ url, headers: { authorization } });
    const body = url.startsWith('/uploads/') ? blobOf(answer.rawPayload) : answer.json();
    return { status: answer.statusCode, body };
  }
  const { reader } = server.context.database;
  const rows = (table: string) => untyped(reader).selectFrom(table).selectAll().execute();
  return {
    ...server,
    answerTo,
    rows,
    logs: async () => {
      const entries = [];
      await eachEntry(reader, (await rows('log_blocks')) as never, (entry) => entries.push(entry));
      return entries;
    },
    async answersTo(urls: string[]) {
      const answers = {};
      for (const url of urls) answers[url] = await answerTo(url);
      return answers;
    },
  };
}

/** These act, are audited, never end, or describe the release rather than the data. */
const NOT_A_LIST = /[:*]|pause|resume|export|openapi|events/;

/** Every list that needs no parameter, those that need some, and every upload. */
export async function readableUrls({
  app,
  rows,
  logs,
  answerTo,
}: Awaited<ReturnType<typeof openAt>>) {
  const plain = app.routeTable
    .filter((route) => /^GET \/(api|platform)\/v1\//.test(route) && !NOT_A_LIST.test(route))
    .map((route) => route.slice('GET '.length));
  const urls = [];
  for (const url of plain) if ((await answerTo(url)).status === 200) urls.push(url);

  const [log] = await logs();
  const [limit] = await rows('limits');
  const at = Date.parse(String(log.timestamp));
  const stored = JSON.stringify(await Promise.all(['dealers', 'operators'].map(rows)));
  return [
    ...urls,
    '/platform/v1/changes?cursor=0&limit=20',
    '/api/v1/admin-chat-by-id?tableId=101',
    '/api/v1/chat-history?message=good',
    '/api/v1/currencies?limit=1000',
    '/api/v1/grants?kind=chips',
    '/api/v1/limits?limit=20&page=3',
    `/api/v1/limits/coverage?operator=${Number(limit.partnerId)}`,
    `/api/v1/logger?operator=${Number(log.operatorId)}&uid=${String(log.uid)}&startTime=${new Date(at).toISOString()}&endTime=${new Date(at + 60_000).toISOString()}`,
    '/api/v1/change-requests/1',
    '/api/v1/audit/1',
    '/api/v1/audit/1/items',
    ...(await rows('files')).map(({ path }) => `/uploads/${encodeURI(String(path))}`),
    ...new Set(stored.match(/pictures\/[\w.]+/g).map((path) => `/uploads/${path}`)),
  ];
}
