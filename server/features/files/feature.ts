import { FILE_TYPES } from '../../../domain/published/folders';
import { SYSTEM, type Feature } from '../../context';
import { authenticate } from '../../identity/sessions';
import { readAll } from '../../store/query';
import { describeCall } from './describe';
import { folderTree } from './folderTree';
import { addPosterRoute } from './poster';
import { reviewRemoval } from './reviewRemoval';
import { addUploadRoute } from './upload';

const PAGE_RIGHT = { pages: ['/files'] };

const listOf = (type: string) => ({ type: 'array', items: { type } });

export default {
  hooks: { files: { review: reviewRemoval } },
  routes(api, context) {
    const isOpen = context.settings.fileListing === 'open';
    api.get(
      '/files',
      {
        config: { access: isOpen ? 'public' : PAGE_RIGHT },
        schema: describeCall('List the folders, with their subFolders and files', listOf('object')),
      },
      async ({ headers }) => {
        // Needed by nobody, a token still counts as activity, as it does in the console.
        if (isOpen) await authenticate(context, headers.authorization);
        const work = { context, db: context.database.reader, actor: SYSTEM };
        return folderTree(await readAll(work, context.catalog.get('files')));
      },
    );
    api.get(
      '/file/types',
      {
        config: { access: PAGE_RIGHT },
        schema: describeCall('List the types that an upload may have', listOf('string')),
      },
      () => FILE_TYPES,
    );
    addUploadRoute(api, context);
    addPosterRoute(api, context);
  },
} satisfies Feature;
