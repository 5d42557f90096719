import { joinPath, type Folder, type PublishedFile } from '../../../domain/published/folders';
import { asText, fold, type Values } from '../../../core/values';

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
