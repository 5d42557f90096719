import type { FastifySchema } from 'fastify';
import { Type } from 'typebox';
import type { Fault } from '../../../core/faults/fault';
import { DAY_MS } from '../../../core/time';
import type { Context, Routes } from '../../context';
import { serverFault } from '../../faults';
import { readBody } from '../../http/body';
import { ERRORS } from '../../http/openapi';
import type { PacedForm } from '../../store/longInput';

export const PLATFORM = '/platform/v1';

export const platformRoute = (summary: string, schema: FastifySchema = {}) => ({
  config: { access: 'platform', noOperation: 'incoming batch' } as const,
  schema: {
    tags: ['Platform'],
    summary,
    security: [{ platformKey: [] }],
    response: { 200: { description: 'Done.' }, ...ERRORS },
    ...schema,
  },
});

export const BATCH = { minItems: 1, maxItems: 1000 };

/** An id from another system. It is text, so `000417` keeps its zeros. */
export const ForeignId = Type.String({ maxLength: 200 });

export const answering = (properties: object) => ({
  200: { type: 'object', properties },
  ...ERRORS,
});

/** Room for a wrong clock or zone. An entry further ahead would top every list for years. */
const MOST_AHEAD_MS = DAY_MS;

/** The problems of a batch's entries, by path: a time far ahead, and whatever `faultOf` finds. */
export function entryProblems<Entry extends { at: string }>(
  name: string,
  entries: readonly Entry[],
  faultOf: (entry: Entry) => Fault | undefined,
) {
  const isAhead = ({ at }: Entry) => Date.parse(at) > Date.now() + MOST_AHEAD_MS;
  return Object.fromEntries(
    entries.map((entry, index) => [
      `${name}.${index}`,
      isAhead(entry) ? serverFault('platform.timeAhead') : faultOf(entry),
    ]),
  );
}

interface BatchRoute<Batch> {
  input: PacedForm<Batch>;
  /** Describes what the answer has besides the counts. */
  more?: object;
  store: (context: Context, batch: Batch) => Promise<object>;
}

export const batchRoute =
  <Batch>(path: string, summary: string, { input, more, store }: BatchRoute<Batch>): Routes =>
  (app, context) => {
    const response = answering({
      stored: { type: 'integer' },
      repeated: { type: 'integer' },
      ...more,
    });
    const options = platformRoute(summary, { body: input.schema, response });
    app.post(PLATFORM + path, options, async (request) =>
      store(context, await input.check(await readBody(request))),
    );
  };
