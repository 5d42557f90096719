import type { FastifyInstance } from 'fastify';
import { asText } from '../../core/values';
import { SYSTEM } from '../auth/guard';
import type { Context } from '../context';
import { HttpError } from '../http/errors';
import { CONTENT_TYPES, extensionOf } from './contentTypes';
import { PICTURE_PATH } from './pictures';
import { findPublished } from './published';

const INERT = {
  // Even opened by itself, a file has no script, no origin and no way to load anything.
  'content-security-policy':
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; media-src 'self'; sandbox",
  // Games load these from their own origins.
  'cross-origin-resource-policy': 'cross-origin',
  'access-control-allow-origin': '*',
};

/** Published files and records' pictures, for anyone who has the address. */
export function serveUploads(app: FastifyInstance, context: Context): void {
  const work = { context, db: context.database.reader, actor: SYSTEM };
  app.get<{ Params: { '*': string } }>(
    '/uploads/*',
    { config: { access: 'public' } },
    async (request, reply) => {
      const path = request.params['*'];
      const picture = PICTURE_PATH.exec(path)?.[1];
      const blob =
        picture ?? (path.includes('\0') ? '' : asText((await findPublished(work, path))?.blob));
      const type = CONTENT_TYPES[extensionOf(path)];
      const content = blob && type && (await context.storage.read(blob));
      if (!content) throw new HttpError(404, 'There is no such file');

      const etag = `"${blob}"`;
      // A picture's address changes with its content; a published file keeps its address.
      reply.headers({
        ...INERT,
        etag,
        'cache-control': picture ? 'public, max-age=31536000, immutable' : 'no-cache',
      });
      if (request.headers['if-none-match'] === etag) {
        content.stream.destroy();
        return reply.code(304).send();
      }
      return reply.type(type).header('content-length', content.size).send(content.stream);
    },
  );
}
