import { asText } from '../../../core/values';
import { formatOf } from '../../../domain/published/formats';
import type { Change, Work } from '../../context';
import { Refusal } from '../../refusal';
import { mayNameFiles, mentions, recordsHolding } from '../../uploads/mentions';

async function usersOf(work: Work, path: string): Promise<string[]> {
  const users = [];
  for (const resource of mayNameFiles(work)) {
    for (const record of await recordsHolding(work, resource, `.${formatOf(path)}`)) {
      if (mentions(record, path))
        users.push(`the ${resource.noun} ${asText(record[resource.select.label.name])}`);
    }
  }
  return users;
}

export async function reviewRemoval(work: Work, changes: Change[]): Promise<undefined> {
  for (const { before } of changes.filter(({ after }) => !after)) {
    const path = asText(before?.path);
    const users = await usersOf(work, path);
    if (users.length > 0) throw new Refusal(409, `"${path}" is used by ${users.join(', ')}`);
  }
}
