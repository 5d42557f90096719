import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Encoding } from '../../core/input';
import { tryParseJson } from '../../core/json';
import { asList, isObject, messageOf, type Values } from '../../core/values';
import { fieldError, HttpError } from './errors';

export const MAX_JSON_BYTES = 5 * 1024 * 1024;

export interface Body {
  input: Values;
  encoding: Encoding;
}

export async function acceptBodies(app: FastifyInstance): Promise<void> {
  app.removeContentTypeParser('application/json');
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (_, text, done) => {
    const result = text === '' ? { value: undefined } : tryParseJson(String(text));
    if ('value' in result) return done(null, result.value);
    // The parser's own message would quote the body, which may hold a password.
    const cause = result.unsafe ? `cannot be saved: ${result.cause}` : 'is not valid JSON';
    return done(new HttpError(400, `The body ${cause}`));
  });
  await app.register(multipart, { limits: { fieldSize: MAX_JSON_BYTES, parts: 1000 } });
}

/** Files a part under `name`, `name[]` or `name[field]`. */
function place(input: Values, partName: string, value: unknown): void {
  const [name = '', inner] = /^([^[]+)\[([^\]]*)\]$/.exec(partName)?.slice(1) ?? [partName];
  const existing = input[name];
  if (inner) input[name] = { ...(isObject(existing) && existing), [inner]: value };
  else if (inner === '' || existing !== undefined) input[name] = [...asList(existing), value];
  else input[name] = value;
}

async function readParts(request: FastifyRequest): Promise<Values> {
  const input = Object.create(null) as Values;
  let room = MAX_JSON_BYTES;
  for await (const part of request.parts()) {
    if (part.type === 'file') {
      throw fieldError({ [part.fieldname]: `The ${part.fieldname} field takes no file` });
    }
    room -= JSON.stringify(part.value).length;
    if (part.valueTruncated || room < 0) {
      throw new HttpError(413, `The fields are larger than ${MAX_JSON_BYTES} bytes`);
    }
    place(input, part.fieldname, part.value);
  }
  return input;
}

/** A request's fields, whether it sent JSON or multipart. */
export async function readBody(request: FastifyRequest): Promise<Body> {
  if (request.isMultipart()) {
    const input = await readParts(request).catch((error: unknown) => {
      if (error instanceof HttpError || (isObject(error) && error.statusCode)) throw error;
      throw new HttpError(400, `The multipart body cannot be read: ${messageOf(error)}`);
    });
    return { input, encoding: 'text' };
  }
  if (!isObject(request.body)) throw new HttpError(400, 'The body must be a JSON object');
  return { input: request.body, encoding: 'json' };
}
