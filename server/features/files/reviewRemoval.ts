import { isUploadedByStaff } from '../../../core/published/folders';
import { asText, fold } from '../../../core/values';
import type { Change, Work } from '../../context';
import { readAll } from '../../crud/query';
import { HttpError } from '../../http/errors';

/** The resources whose JSON values name published files. */
const CONFIGS = ['config', 'aggr-config'];

async function usersOf(work: Work, path: string): Promise<string[]> {
  const users = [];
  for (const resource of CONFIGS.map((name) => work.context.catalog.get(name))) {
    for (const { key, value } of await readAll(work, resource)) {
      // The closing quote tells a.png from a.png.txt.
      const isNamed = fold(JSON.stringify(value)).includes(`${fold(path)}"`);
      if (isNamed) users.push(`the ${resource.noun} ${asText(key)}`);
    }
  }
  return users;
}

export async function reviewRemoval(work: Work, changes: Change[]): Promise<undefined> {
  for (const { before } of changes.filter(({ after }) => !after)) {
    const path = asText(before?.path);
    if (!isUploadedByStaff(path)) {
      throw new HttpError(409, `"${path}" belongs to the screen that published it`);
    }
    const users = await usersOf(work, path);
    if (users.length > 0) throw new HttpError(409, `"${path}" is used by ${users.join(', ')}`);
  }
}
