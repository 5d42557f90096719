import { setImmediate } from 'node:timers/promises';
import multipart, { type MultipartFile } from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { faultOf } from '../../core/faults/validation';
import { checkImage } from '../../core/images';
import { IMPORT_LIMITS, readJson } from '../../core/json';
import type { Resource } from '../../core/resource';
import { asList, asObject, isObject, messageOf, type Values } from '../../core/values';
import { MAX_UPLOAD_BYTES } from '../../core/wire';
import type { Body } from '../context';
import { serverFault } from '../faults';
import { learnBlob } from '../outbound/fileStorage';
import { giveWay, inTurns } from '../pace';
import { fieldError, Refusal } from '../refusal';
import { picturePath } from '../uploads/pictures';

export const MAX_JSON_BYTES = 5 * 1024 * 1024;

/** Room for the boundaries and headers of a multipart body. */
const PART_HEADER_BYTES = 1024 * 1024;

export interface UploadedFile {
  /** The multipart field. */
  part: string;
  /** As the sender gave it, folders and all: never a path to trust. */
  name: string;
  bytes: Buffer;
}

interface FileOptions {
  /** Without it, a file is refused. */
  takesFile?: (part: string) => boolean;
  /** For all files together. */
  maxFileBytes?: number;
}

async function parseBody(request: FastifyRequest, text: string): Promise<unknown> {
  if (text === '') return undefined;
  const isImport = request.routeOptions.bodyLimit > MAX_JSON_BYTES;
  const result = await inTurns(readJson(text, isImport ? IMPORT_LIMITS : undefined));
  await giveWay();
  if ('value' in result) return result.value;
  // The parser's own message would quote the body, which may hold a password.
  const { cause, unsafe } = result;
  const fault = unsafe ? serverFault('body.unsafeJson', { cause }) : serverFault('body.notJson');
  throw new Refusal(400, fault);
}

export async function acceptBodies(app: FastifyInstance): Promise<void> {
  app.removeContentTypeParser('application/json');
  app.addContentTypeParser('application/json', { parseAs: 'string' }, parseBody);
  await app.register(multipart, {
    limits: { parts: 1000 },
    // A part is cut one byte past its limit, and `readParts` says which limit that was.
    throwFileSizeLimit: false,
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

/** Reads a file into `space`. It stops once that is full, so a refusal does not wait for the rest. */
async function fill(space: Buffer, { file }: MultipartFile): Promise<Buffer> {
  let size = 0;
  for await (const chunk of file as AsyncIterable<Buffer>) {
    size += chunk.copy(space, size);
    if (size === space.length) break;
    // From a quick sender, megabytes would otherwise be parsed between two turns of other requests.
    await setImmediate();
  }
  return space.subarray(0, size);
}

async function readParts(
  request: FastifyRequest,
  { takesFile, maxFileBytes = MAX_UPLOAD_BYTES }: FileOptions,
) {
  const input = Object.create(null) as Values;
  const files: UploadedFile[] = [];
  const { bodyLimit } = request.routeOptions;
  const limits = { fieldSize: bodyLimit, fileSize: Math.max(maxFileBytes, bodyLimit) + 1 };
  const used = { fields: 0, files: 0 };
  // One buffer for all, since joining a file's chunks would hold it twice. Unused pages cost nothing.
  const length = Number(request.headers['content-length'] ?? Infinity);
  const space = Buffer.alloc(Math.min(length, bodyLimit + (takesFile ? maxFileBytes : 0)) + 1);
  for await (const part of request.parts({ limits, preservePath: true })) {
    const { fieldname } = part;
    const name = part.type === 'file' ? part.filename : '';
    if (name && !takesFile?.(fieldname)) {
      throw fieldError({ [fieldname]: serverFault('body.strayFile', { name: fieldname }) });
    }
    const room = name ? maxFileBytes - used.files : bodyLimit - used.fields;
    const bytes =
      part.type === 'field'
        ? Buffer.from(String(part.value))
        : await fill(space.subarray(used.files, used.files + room + 1), part);
    used[name ? 'files' : 'fields'] += bytes.length + (name ? 0 : fieldname.length);
    if (used.files > maxFileBytes) {
      const mb = maxFileBytes / 1024 / 1024;
      throw new Refusal(413, serverFault('body.uploadTooLarge', { mb }));
    }
    if (used.fields > bodyLimit || (part.type === 'field' && part.valueTruncated)) {
      throw new Refusal(413, serverFault('body.fieldsTooLarge', { limit: bodyLimit }));
    }
    if (name) files.push({ part: fieldname, name, bytes });
    // Browsers send every line break of a form as CRLF.
    else place(input, fieldname, String(bytes).replaceAll('\r\n', '\n'));
  }
  return { input, files };
}

/** Rejects once the body outgrows all that it may hold: the parser reports a field only at its end. */
function overflowOf(request: FastifyRequest, options: FileOptions): Promise<never> {
  const { takesFile, maxFileBytes = MAX_UPLOAD_BYTES } = options;
  const limit = request.routeOptions.bodyLimit + (takesFile ? maxFileBytes : 0);
  let room = limit + PART_HEADER_BYTES;
  return new Promise((_, reject) => {
    const count = (chunk: Buffer) => {
      room -= chunk.length;
      if (room >= 0) return;
      request.raw.off('data', count);
      reject(new Refusal(413, serverFault('body.tooLarge', { limit })));
    };
    // Listening any sooner would start the flow before the parser is there.
    request.raw.once('resume', () => request.raw.on('data', count));
    // Through the race that awaits this promise, the listener would keep the files in memory.
    request.raw.once('end', () => request.raw.off('data', count));
  });
}

/** A request's fields, whether it sent JSON or multipart. */
export async function readBody(
  request: FastifyRequest,
  options: FileOptions = {},
): Promise<Body & { files: UploadedFile[] }> {
  if (request.isMultipart()) {
    const overflow = overflowOf(request, options);
    const parts = await Promise.race([readParts(request, options), overflow]).catch(
      (error: unknown) => {
        // Left to itself, the parser would go on collecting the rest in memory.
        request.raw.unpipe().resume();
        if (error instanceof Refusal || (isObject(error) && error.statusCode)) throw error;
        throw new Refusal(400, serverFault('body.badMultipart', { cause: messageOf(error) }));
      },
    );
    for (const { bytes } of parts.files) await learnBlob(bytes);
    return { ...parts, encoding: 'text' };
  }
  if (!isObject(request.body)) throw new Refusal(400, serverFault('body.notObject'));
  return { input: request.body, encoding: 'json', files: [] };
}

/** A query string as fields: `name[]` and `name` are the same parameter. */
export function queryOf({ query }: FastifyRequest): Body {
  const entries = Object.entries(asObject(query));
  return {
    input: Object.fromEntries(entries.map(([name, value]) => [name.replace(/\[\]$/, ''), value])),
    encoding: 'text',
  };
}

/** A record's body, with each uploaded picture checked and replaced by the path that it will have. */
export async function readRecordBody(
  request: FastifyRequest,
  resource: Resource,
): Promise<{ body: Body; blobs: Uint8Array[] }> {
  const uploads = resource.fields.filter(({ upload }) => upload);
  const { input, encoding, files } = await readBody(request, {
    takesFile: (part) => uploads.some(({ name }) => name === part),
  });
  for (const { part, bytes } of files) {
    const field = uploads.find(({ name }) => name === part);
    const result = checkImage(bytes, field?.upload ?? {});
    if ('code' in result) throw fieldError({ [part]: faultOf({ ...result, path: part, field }) });
    input[part] = picturePath(bytes, result);
  }
  return { body: { input, encoding }, blobs: files.map(({ bytes }) => bytes) };
}
