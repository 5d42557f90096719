import type { Change, Planning } from '../../context';
import { creating, planChanges, trusted, updating } from '../../engine/plan';
import { findPublished } from '../../uploads/lookup';

export interface Publication {
  /** Under the address of uploads, without a leading slash. */
  path: string;
  blob: string;
  size: number;
}

/** Plans to add or replace published files. Their content must be kept first. */
export async function planPublishing(
  work: Planning,
  publications: Publication[],
): Promise<Change[]> {
  const intents = [];
  for (const { path, blob, size } of publications) {
    const content = { blob, size, date: work.now };
    const existing = await findPublished(work, path);
    if (!existing) intents.push(creating({ path, ...content }));
    else if (existing.blob !== content.blob) intents.push(trusted(updating(existing.id, content)));
  }
  return planChanges(work, work.context.catalog.get('files'), intents);
}
