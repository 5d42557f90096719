import type { FastifyInstance } from 'fastify';
import { Type } from 'typebox';
import { FILE_TYPES, joinPath } from '../../../domain/published/folders';
import { directoryProblem, tidyDirectory } from '../../../domain/published/names';
import type { Context } from '../../context';
import { defineInput } from '../../store/input';
import { blobOf } from '../../outbound/fileStorage';
import { findPublished, planPublishing } from '../../uploads/published';
import { handleWrite } from '../../engine/handleWrite';
import { describeUpload } from './describe';
import { asPublished } from './folderTree';
import { readUpload } from './readUpload';

const place = defineInput({
  schema: Type.Object({
    type: Type.Unsafe<string>({ type: 'string', enum: FILE_TYPES }),
    directory: Type.Optional(Type.String()),
  }),
  fields: { directory: { tidy: tidyDirectory } },
  rules: [({ directory = '' }) => ({ directory: directoryProblem(directory) })],
});

export function addUploadRoute(api: FastifyInstance, context: Context): void {
  const schema = describeUpload('Publish files, all or none', place.schema, {
    type: 'object',
    properties: { items: { type: 'array', items: { type: 'object' } } },
  });
  api.post('/files', { config: { access: { pages: ['/files'] } }, schema }, async (request) => {
    const { body, files } = await readUpload(request);
    const { type, directory } = place.check(body);
    const publications = files.map(({ name, bytes }) => ({
      path: joinPath(type, directory?.normalize(), name),
      bytes,
    }));
    return handleWrite(context, request, {
      action: 'upload',
      sent: publications.map(({ path, bytes }) => [path, blobOf(bytes)]),
      blobs: files.map(({ bytes }) => bytes),
      plan: (work) => planPublishing(work, publications),
      async answer(work) {
        const items = [];
        for (const { path } of publications) items.push(await findPublished(work, path));
        return { items: items.flatMap((record) => (record ? asPublished(record) : [])) };
      },
    });
  });
}
