import type { FastifyInstance } from 'fastify';
import parseRange from 'range-parser';
import { asText } from '../../core/values';
import { contentFault } from '../../domain/faults';
import { CONTENT_TYPES, formatOf } from '../../domain/published/names';
import type { Context } from '../context';
import { headOf } from '../engine/audit/chain';
import { Refusal } from '../refusal';
import { asSystem } from '../scope';
import { findPublished, livePictures } from '../uploads/lookup';
import { PICTURE_PATH } from '../uploads/pictures';

const INERT = {
  // Even opened by itself, a file has no script, no origin and no way to load anything.
  'content-security-policy':
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; media-src 'self'; sandbox",
  // Games load these from their own origins.
  'cross-origin-resource-policy': 'cross-origin',
  'access-control-allow-origin': '*',
};

const missing = () => new Refusal(404, contentFault('upload.missing'));

/** The one range that a `Range` header asks for. Anything else is answered with the whole file. */
function byteRange(header = '', size: number) {
  const ranges = parseRange(size, header);
  return Array.isArray(ranges) && ranges.type === 'bytes' && ranges.length === 1
    ? ranges[0]
    : undefined;
}

/** Published files and records' pictures, for anyone who has the address. */
export function serveUploads(app: FastifyInstance, context: Context): void {
  const work = asSystem(context);
  const isLive = livePictures(work, () => headOf(work.db));
  app.get<{ Params: { '*': string } }>(
    '/uploads/*',
    { config: { access: 'public' } },
    async ({ params: { '*': path }, headers }, reply) => {
      const format = formatOf(path);
      if (!format || path.includes('\0')) throw missing();
      const picture = PICTURE_PATH.exec(path)?.[1];
      if (picture && !(await isLive(path))) throw missing();
      const file = picture ? undefined : await findPublished(work, path);
      const blob = picture ?? asText(file?.blob);
      const [type, etag] = [CONTENT_TYPES[format], `"${blob}"`];

      // Players seek by asking for a part, and Safari plays nothing without that.
      const seekable = /^(audio|video)\//.test(type);
      const range =
        seekable && (headers['if-range'] ?? etag) === etag
          ? byteRange(headers.range, Number(file?.size))
          : undefined;
      const content = blob && (await context.storage.read(blob, range));
      if (!content) throw missing();

      reply.headers({
        ...INERT,
        etag,
        // A picture's address changes with its content, but caches must let a removed one go.
        'cache-control': picture ? 'public, max-age=300' : 'no-cache',
        ...(seekable && { 'accept-ranges': 'bytes' }),
        // A PDF viewer has scripts of its own, which no header turns off.
        ...(format === 'pdf' && { 'content-disposition': 'attachment' }),
      });
      // A proxy that compresses marks the tag as weak.
      if (headers['if-none-match']?.includes(etag)) {
        content.stream.destroy();
        return reply.code(304).send();
      }
      if (range) {
        reply
          .code(206)
          .header('content-range', `bytes ${range.start}-${range.end}/${content.size}`);
      }
      const length = range ? range.end - range.start + 1 : content.size;
      return reply.type(type).header('content-length', length).send(content.stream);
    },
  );
}
