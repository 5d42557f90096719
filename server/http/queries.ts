import contentDisposition from 'content-disposition';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { Type } from 'typebox';
import type { AccessVerb } from '../../core/access';
import { momentOf, type Edge } from '../../core/moments';
import { MAX_PAGE_SIZE } from '../../core/wire';
import type { Routes, Work } from '../context';
import type { Access, ParametersOf } from '../engine/operation';
import { serverFault } from '../faults';
import { fieldError } from '../refusal';
import { streamOf } from '../standBack';
import type { InputForm } from '../store/input';
import { queryOf, readBody } from './body';
import { readingAs } from './guard';
import { pageRoutes } from './openapi';

interface Query<Http, Input> {
  /** For OpenAPI: what the summary and the input do not say. */
  description?: string;
  /** In the query string of a GET, and in the body of a POST. The path's parameters join it. */
  input?: InputForm<Input>;
  answer(work: Work, input: Input & ParametersOf<Http>, reply: FastifyReply): unknown;
}

const queries =
  (tag: string, access: Access) =>
  <const Http extends string, Input = unknown>(
    http: Http,
    summary: string,
    query: Query<Http, Input>,
  ): Routes =>
  (app, context) => {
    const [method = '', url = ''] = http.split(' ');
    const form = query.input && { [method === 'GET' ? 'querystring' : 'body']: query.input.schema };
    async function handler(request: FastifyRequest, reply: FastifyReply) {
      const sent = query.input?.check(
        method === 'GET' ? queryOf(request) : await readBody(request),
      );
      const input = { ...sent, ...(request.params as object) } as Input & ParametersOf<Http>;
      return query.answer(readingAs(context, request), input, reply);
    }
    const { config, schema } = pageRoutes(tag, [])(summary, {
      ...form,
      description: query.description,
    });
    app.route({ method, url, config: { ...config, access }, schema, handler });
  };

/** Makes routes that only read, for those who may open one of the pages. `http` is as `GET /audit`. */
export const pageQueries = (tag: string, pages: readonly string[], verbs?: readonly AccessVerb[]) =>
  queries(tag, { pages, verbs });

/** The same for any user or token. Such a route must itself leave out what they may not see. */
export const signedInQueries = (tag: string) => queries(tag, 'signed-in');

/** The same for any user, but no token. */
export const inPersonQueries = (tag: string) => queries(tag, 'in-person');

/** The parameters of a list that can be narrowed to a period. */
export const PERIOD = {
  startDate: Type.Optional(Type.String({ description: 'A time, or the start of a day in UTC.' })),
  endDate: Type.Optional(Type.String({ description: 'A time, or the end of a day in UTC.' })),
};

export const PAGING = {
  limit: Type.Integer({ minimum: 1, maximum: MAX_PAGE_SIZE, default: 25 }),
  offset: Type.Integer({ minimum: 0, default: 0 }),
};

/** For a list that is mostly wanted whole. */
export const FULL_PAGES = {
  ...PAGING,
  limit: Type.Integer({ minimum: 1, maximum: MAX_PAGE_SIZE, default: MAX_PAGE_SIZE }),
};

/** The number in a path, or else 0, which no row has. */
export const idOf = (given: unknown) => (/^\d{1,15}$/.test(String(given)) ? Number(given) : 0);

/** A time in a query, in the form that times are stored in. */
export function readMoment(name: string, given: unknown, edge: Edge = 'start'): string {
  const moment = momentOf(given, edge);
  if (moment) return moment;
  throw fieldError({ [name]: serverFault('request.badTime', { name }) });
}

/** Narrows rows to a `PERIOD` by a column of ISO times, or of what `stored` makes of one. */
export const inPeriod = (
  column: string,
  { startDate, endDate }: { startDate?: string; endDate?: string },
  stored: (time: string) => unknown = String,
) => {
  const start = startDate && stored(readMoment('startDate', startDate));
  const end = endDate && stored(readMoment('endDate', endDate, 'end'));
  const at = sql.ref(column);
  return sql<boolean>`${startDate ? sql`${at} >= ${start}` : sql`true`}
    and ${endDate ? sql`${at} <= ${end}` : sql`true`}`;
};

const MAX_NAME_LENGTH = 80;

/** Users' text as a file name that every system takes, and that names no folder. */
export const safeFileName = (text: string): string =>
  Array.from(text.replace(/[^\p{L}\p{M}\p{N} ()&+,_-]+/gu, '_'))
    .slice(0, MAX_NAME_LENGTH)
    .join('');

/** A `Content-Disposition` value, with a plain name for clients that cannot read the full one. */
const attachment = (name: string): string =>
  contentDisposition(name, { fallback: name.replace(/[^\w .()-]/g, '_') });

/** Sends a file to be saved. One that comes in parts is read only as fast as the caller takes it. */
export const sendFile = (
  reply: FastifyReply,
  name: string,
  type: string,
  file: Buffer | AsyncIterable<string | Uint8Array>,
) =>
  reply
    .type(type)
    .header('content-disposition', attachment(name))
    .send(Buffer.isBuffer(file) ? file : streamOf(file));
