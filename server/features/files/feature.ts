import type { Fault } from '../../../core/faults/fault';
import { asText } from '../../../core/values';
import { contentFault } from '../../../domain/faults';
import { FILE_TYPES } from '../../../domain/published/folders';
import { formatOf } from '../../../domain/published/names';
import type { Change, Feature, Work } from '../../context';
import { serverFault } from '../../faults';
import type { RouteAccess } from '../../http/guard';
import { ERRORS } from '../../http/openapi';
import { authenticate } from '../../identity/sessions';
import { Refusal } from '../../refusal';
import { asSystem } from '../../scope';
import { isInScope, readAll } from '../../store/query';
import { mayNameFiles, mentions, recordsHolding } from '../../uploads/lookup';
import { folderTree } from './publishing';

const PAGE_RIGHT = { pages: ['/files'] };

const listing = (summary: string, type: string, access: RouteAccess) => ({
  config: { access },
  schema: {
    tags: ['Files'],
    summary,
    response: { 200: { type: 'array', items: { type } }, ...ERRORS },
  },
});

async function usersOf(work: Work, path: string): Promise<Fault[]> {
  const users = [];
  let isUsedByOthers = false;
  for (const resource of mayNameFiles(work)) {
    for (const record of await recordsHolding(work, resource, `.${formatOf(path)}`)) {
      if (!mentions(record, path)) continue;
      const name = asText(record[resource.select.label.name]);
      if (isInScope(work.actor, resource, record))
        users.push(contentFault('upload.user', { noun: resource.noun, name }));
      else isUsedByOthers = true;
    }
  }
  return isUsedByOthers ? [...users, serverFault('record.othersRecords')] : users;
}

async function reviewRemoval(work: Work, changes: Change[]): Promise<undefined> {
  for (const { before } of changes.filter(({ after }) => !after)) {
    const path = asText(before?.path);
    const users = await usersOf(work, path);
    if (users.length > 0)
      throw new Refusal(409, contentFault('upload.used', { name: path, users }));
  }
}

export default {
  hooks: { files: { review: reviewRemoval } },
  routes(api, context) {
    const isOpen = context.settings.fileListing === 'open';
    const summary = 'List the folders, with their subFolders and files';
    const folders = listing(summary, 'object', isOpen ? 'public' : PAGE_RIGHT);
    api.get('/files', folders, async ({ headers }) => {
      // Needed by nobody, a token still counts as activity, as it does in the console.
      if (isOpen) await authenticate(context, headers.authorization);
      const work = asSystem(context);
      return folderTree((await readAll(work, 'files')).filter(({ unlisted }) => !unlisted));
    });
    const types = listing('List the types that an upload may have', 'string', PAGE_RIGHT);
    api.get('/file/types', types, () => FILE_TYPES);
  },
} satisfies Feature;
