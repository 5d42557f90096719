import { faultOf } from '../../../core/faults/validation';
import { checkImage } from '../../../core/images';
import { contentFault } from '../../../domain/faults';
import { defineOperation } from '../../engine/operation';
import { readBody } from '../../http/body';
import { pageOperations } from '../../http/openapi';
import { fieldError } from '../../refusal';
import { showUntilSaved } from '../../uploads/lookup';
import { picturePath } from '../../uploads/pictures';

export default defineOperation({
  ...pageOperations(
    'Dealers',
    ['/dealers'],
    ['edit', 'create'],
  )('Store a photo, and give its path as `url`', {
    consumes: ['multipart/form-data'],
    body: { type: 'object', properties: { file: { type: 'string', format: 'binary' } } },
  }),
  name: 'dealers.upload-photo',
  action: 'upload',
  http: 'POST /dealers/upload-photo',
  // No dealer has the photo until a save names it.
  neverHeld: true,
  async fromRequest(request, upload) {
    const { files } = await readBody(request, { takesFile: (part) => part === 'file' });
    const [file] = files;
    if (!file || files.length > 1) throw fieldError({ file: contentFault('upload.onePhoto') });
    return { blob: upload(file.bytes) };
  },
  async prepare(read, { blob }) {
    const bytes = await read.upload(blob);
    const image = checkImage(bytes, {});
    if ('code' in image) throw fieldError({ file: faultOf({ ...image, path: 'Photo' }) });
    await read.keep(bytes);
    return picturePath(bytes, image);
  },
  plan: (_read, _input, path) => ({
    event: { resource: 'dealers', details: { photo: path } },
    write: ({ db }) => showUntilSaved(db, path),
    answer: () => ({ url: `/${path}` }),
  }),
});
