import { checkImage } from '../../../core/images';
import { faultOf } from '../../../core/faults/validation';
import type { Feature } from '../../context';
import { readBody } from '../../http/body';
import { pageRoutes } from '../../http/openapi';
import { fieldError } from '../../refusal';
import { markSaved, showUntilSaved, UNSAVED_PICTURES } from '../../uploads/livePictures';
import { picturePath } from '../../uploads/pictures';

export default {
  tables: [UNSAVED_PICTURES],
  hooks: { dealers: { applied: markSaved } },
  routes(api, context) {
    const options = pageRoutes('Dealers', ['/dealers'])(
      'Store a photo, and give its path as `url`',
      {
        consumes: ['multipart/form-data'],
        body: { type: 'object', properties: { file: { type: 'string', format: 'binary' } } },
      },
    );
    api.post('/dealers/upload-photo', options, async (request) => {
      const { files } = await readBody(request, { takesFile: (part) => part === 'file' });
      const [file] = files;
      if (!file || files.length > 1) throw fieldError({ file: 'Send one picture, as "file"' });
      const image = checkImage(file.bytes, {});
      if ('code' in image) throw fieldError({ file: faultOf({ ...image, path: 'Photo' }) });
      await context.storage.put(file.bytes);
      const path = picturePath(file.bytes, image);
      await showUntilSaved(context.database.writer, path);
      return { url: `/${path}` };
    });
  },
} satisfies Feature;
