import { asText, fold, type Values } from '../../../core/values';
import { joinPath, type Folder, type PublishedFile } from '../../../domain/published/folders';
import type { Planning } from '../../context';
import { creating, planChanges, trusted, updating } from '../../engine/plan';
import { findPublished } from '../../uploads/lookup';

export interface Publication {
  /** Under the address of uploads, without a leading slash. */
  path: string;
  blob: string;
  size: number;
}

/** Plans to add or replace published files. Their content must be kept first. */
export async function planPublishing(work: Planning, publications: Publication[]) {
  const intents = [];
  for (const { path, blob, size } of publications) {
    const content = { blob, size, date: work.now };
    const existing = await findPublished(work, path);
    if (!existing) intents.push(creating({ path, ...content }));
    else if (existing.blob !== content.blob) intents.push(trusted(updating(existing.id, content)));
  }
  return planChanges(work, work.context.catalog.get('files'), intents);
}

export function asPublished({ id, path, date, size, version }: Values): PublishedFile {
  return {
    id: Number(id),
    name: asText(path).replace(/^.*\//, ''),
    path: asText(path),
    date: asText(date),
    size: Number(size),
    version: Number(version),
  };
}

/** A folder exists while a file is in it, and is spelled as its first file spelled it. */
export function folderTree(records: Values[]): Folder[] {
  const root: Folder = { name: '', path: '', subFolders: [], files: [] };
  const folders = new Map<string, Folder>();
  function inside(parent: Folder, name: string): Folder {
    const path = joinPath(parent.path, name);
    let folder = folders.get(fold(path));
    if (!folder) {
      folder = { name, path, subFolders: [], files: [] };
      folders.set(fold(path), folder);
      parent.subFolders.push(folder);
    }
    return folder;
  }
  for (const file of records.map(asPublished)) {
    file.path.split('/').slice(0, -1).reduce(inside, root).files.push(file);
  }
  return root.subFolders;
}
