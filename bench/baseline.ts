// What the API is compared with: no sign-in, validation, headers or log, and the plain query.
import Fastify from 'fastify';
import { asText } from '../core/values';
import { openPlain } from './plainSql';

const db = openPlain(process.argv[2] ?? '');
const app = Fastify();

type Query = { Querystring: Partial<Record<string, string>> };

async function list(table: string, where: string, value: unknown, order: string, limit: number) {
  const rows = `from ${table} where ${where}`;
  const [counted] = await db.query(`select count(*) as count ${rows}`, [value]);
  const items = await db.query(`select * ${rows} order by ${order} limit ${limit}`, [value]);
  return { items, pagination: { limit, offset: 0, totalCount: Number(counted?.count) } };
}

app.get<Query>('/api/v1/limits', async ({ query: { partnerId, currency, orderBy, limit } }) => {
  const [where, value] = currency ? ['currency = ?', currency] : ['"partnerId" = ?', partnerId];
  // In the order of the indexes.
  const order = orderBy === 'tableId' ? '"tableId" nulls first, id' : 'id';
  const page = await list('limits', where, value, order, Number(limit));
  for (const item of page.items) item.settings = JSON.parse(asText(item.settings));
  return page;
});

app.get<Query>('/api/v1/chat-history', ({ query: { message, playerName, limit } }) => {
  // The joined empty text keeps PostgreSQL off its trigram index, so that this is a scan.
  const where = `${message ? 'message_folded' : '"playerName_folded"'} || '' like ?`;
  const order = '"date" desc nulls last, id desc';
  return list('chat_history', where, `%${message ?? playerName}%`, order, Number(limit));
});

app.post<{ Body: { statement: string } }>('/api/v1/timed', async ({ body }) => {
  const start = performance.now();
  await db.query(body.statement);
  return { ms: performance.now() - start };
});

process.stdout.write(`Running at ${await app.listen({ host: '127.0.0.1', port: 0 })}\n`);
