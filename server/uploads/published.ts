import type { Values } from '../../core/values';
import type { Change, Work } from '../context';
import { findByTexts } from '../store/query';
import { blobOf } from '../outbound/fileStorage';
import { creating, plan, trusted, updating } from '../engine/plan';

export interface Publication {
  /** Under the address of uploads, without a leading slash. */
  path: string;
  bytes: Uint8Array;
}

/** The `files` record at a path. Case does not count, as on the disks that staff copy files from. */
export async function findPublished(work: Work, path: string): Promise<Values | undefined> {
  const files = work.context.catalog.get('files');
  return (await findByTexts(work, files, 'path', [path]))(path);
}

/** Plans to add or replace published files. Hand the same bytes to `handleWrite` as `blobs`. */
export async function planPublishing(work: Work, publications: Publication[]): Promise<Change[]> {
  const intents = [];
  for (const { path, bytes } of publications) {
    const content = { blob: blobOf(bytes), size: bytes.length, date: new Date().toISOString() };
    const existing = await findPublished(work, path);
    if (!existing) intents.push(creating({ path, ...content }));
    else if (existing.blob !== content.blob) intents.push(trusted(updating(existing.id, content)));
  }
  return plan(work, work.context.catalog.get('files'), intents);
}
