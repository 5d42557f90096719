import type { Resource } from '../../../core/resource';
import { asText, fold } from '../../../core/values';
import type { Change, Work } from '../../context';
import { readAll } from '../../crud/query';
import { HttpError } from '../../http/errors';

/** Records with pictures name published files, and so do the aggregator's configs. */
const namesFiles = ({ name, fields }: Resource) =>
  name === 'aggr-config' || fields.some(({ upload }) => upload);

async function usersOf(work: Work, path: string): Promise<string[]> {
  const users = [];
  for (const resource of work.context.catalog.resources.filter(namesFiles)) {
    for (const record of await readAll(work, resource)) {
      // The closing quote tells a.png from a.png.txt.
      const isNamed = fold(JSON.stringify(record)).includes(`${fold(path)}"`);
      if (isNamed) users.push(`the ${resource.noun} ${asText(record[resource.select.label.name])}`);
    }
  }
  return users;
}

export async function reviewRemoval(work: Work, changes: Change[]): Promise<undefined> {
  for (const { before } of changes.filter(({ after }) => !after)) {
    const path = asText(before?.path);
    const users = await usersOf(work, path);
    if (users.length > 0) throw new HttpError(409, `"${path}" is used by ${users.join(', ')}`);
  }
}
