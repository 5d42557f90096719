import multipart, { type Multipart } from '@fastify/multipart';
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
  await app.register(multipart, {
    limits: { parts: 1000 },
    // As a field, a part marked as JSON would arrive already parsed, with its long numbers rounded.
    isPartAFile: (_, type, filename) =>
      filename !== undefined || Boolean(type?.startsWith('application/json')),
  });
}

/** Files a part under `name`, `name[]` or `name[field]`. */
function place(input: Values, partName: string, value: unknown): void {
  const [name = '', inner] = /^([^[]+)\[([^\]]*)\]$/.exec(partName)?.slice(1) ?? [partName];
  const existing = input[name];
  if (inner) input[name] = { ...(isObject(existing) && existing), [inner]: value };
  else if (inner === '' || existing !== undefined) input[name] = [...asList(existing), value];
  else input[name] = value;
}

async function textOf(part: Multipart): Promise<string> {
  if (part.type === 'field') return String(part.value);
  if (!part.filename) return String(await part.toBuffer());
  throw fieldError({ [part.fieldname]: `The ${part.fieldname} field takes no file` });
}

async function readParts(request: FastifyRequest): Promise<Values> {
  const input = Object.create(null) as Values;
  const { bodyLimit } = request.routeOptions;
  const limits = { fieldSize: bodyLimit, fileSize: bodyLimit };
  let room = bodyLimit;
  for await (const part of request.parts({ limits })) {
    const text = await textOf(part);
    room -= Buffer.byteLength(part.fieldname + text);
    if (room < 0 || (part.type === 'field' && part.valueTruncated)) {
      throw new HttpError(413, `The fields are larger than ${bodyLimit} bytes`);
    }
    // Browsers send every line break of a form as CRLF.
    place(input, part.fieldname, text.replaceAll('\r\n', '\n'));
  }
  return input;
}

/** A request's fields, whether it sent JSON or multipart. */
export async function readBody(request: FastifyRequest): Promise<Body> {
  if (request.isMultipart()) {
    const input = await readParts(request).catch((error: unknown) => {
      // Left to itself, the parser would go on collecting the rest in memory.
      request.raw.unpipe().resume();
      if (error instanceof HttpError || (isObject(error) && error.statusCode)) throw error;
      throw new HttpError(400, `The multipart body cannot be read: ${messageOf(error)}`);
    });
    return { input, encoding: 'text' };
  }
  if (!isObject(request.body)) throw new HttpError(400, 'The body must be a JSON object');
  return { input: request.body, encoding: 'json' };
}
