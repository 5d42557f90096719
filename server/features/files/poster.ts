import type { FastifyInstance } from 'fastify';
import { Type } from 'typebox';
import { readImage } from '../../../core/images';
import { joinPath, POSTER_FOLDER, POSTER_PLACE } from '../../../domain/published/folders';
import type { Context, Work } from '../../context';
import { handleWrite } from '../../engine/handleWrite';
import { blobOf } from '../../outbound/fileStorage';
import { fieldError } from '../../refusal';
import { defineInput } from '../../store/input';
import { findPublished, planPublishing } from '../../uploads/published';
import { describeUpload } from './describe';
import { readUpload } from './readUpload';

const Only = (value: string) => Type.Optional(Type.Unsafe({ type: 'string', enum: [value] }));

const place = defineInput({
  schema: Type.Object({ type: Only(POSTER_PLACE.type), directory: Only(POSTER_PLACE.directory) }),
});

/** The upload comes before the config's Save, so it must not replace the poster that is live. */
async function freeName(work: Work, name: string, blob: string): Promise<string> {
  const taken = await findPublished(work, joinPath(POSTER_FOLDER, name));
  return !taken || taken.blob === blob ? name : name.replace(/\.[^.]+$/, `-${blob.slice(0, 12)}$&`);
}

export function addPosterRoute(api: FastifyInstance, context: Context): void {
  const options = {
    config: { access: { pages: ['/config', '/files'] } },
    schema: describeUpload('Publish a default poster, and answer its name', place.schema, {
      type: 'object',
      properties: { file: { type: 'string' } },
    }),
  };
  api.post('/files/default-poster', options, async (request) => {
    const { body, files } = await readUpload(request);
    place.check(body);
    const [poster, second] = files;
    if (!poster || second || !readImage(poster.bytes)) {
      throw fieldError({ [(second ?? poster)?.part ?? 'files_1']: 'A poster must be one image' });
    }
    const { name, bytes } = poster;
    const blob = blobOf(bytes);
    return handleWrite(context, request, {
      action: 'upload',
      sent: [name, blob],
      blobs: [bytes],
      plan: async (work) =>
        planPublishing(work, [
          { path: joinPath(POSTER_FOLDER, await freeName(work, name, blob)), bytes },
        ]),
      answer: async (work) => ({ file: await freeName(work, name, blob) }),
    });
  });
}
