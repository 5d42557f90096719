import { compareText } from '../../core/dictionary';
import { asList, asObject, asText, isKey, isObject, type Values } from '../../core/values';
import { joinPath, type Folder, type PublishedFile } from './folders';

const byName = <Named extends { name: string }>(items: Named[]) =>
  items.toSorted((a, b) => compareText(a.name, b.name));

const numberIn = (value: unknown) => (typeof value === 'number' ? value : undefined);

function fileOf(file: Values, folder: string): PublishedFile {
  const given = asText(file.path);
  const name = asText(file.name) || given.replace(/^.*\//, '');
  // An existing back end may give a file's whole address, only its folder, or no path.
  const path = /\.\w+(\?.*)?$/.test(given) ? given : joinPath(given || folder, name);
  return {
    id: [file.id, file._id].find(isKey) ?? path,
    name,
    path,
    date: typeof file.date === 'number' ? new Date(file.date).toISOString() : asText(file.date),
    size: numberIn(file.size),
    version: numberIn(file.version),
  };
}

function folderOf(folder: Values, parent: string): Folder {
  const name = asText(folder.name ?? folder.path).replace(/^.*\/(?=.)/, '');
  const path = joinPath(parent, name);
  const inside = (list: unknown) => asList(list).filter(isObject);
  return {
    name,
    path,
    subFolders: byName(inside(folder.subFolders).map((each) => folderOf(each, path))),
    files: byName(inside(folder.files).map((each) => fileOf(each, path))),
  };
}

/** Reads a list of folders, bare or under `items` or `folders`, or one root folder. */
export function readFolders(reply: unknown): Folder[] | undefined {
  const root = asObject(reply);
  const subFolders = [reply, root.items, root.folders, root.subFolders].find(Array.isArray);
  if (!subFolders) return undefined;
  const top = folderOf({ subFolders, files: root.files }, '');
  const loose = { name: '/', path: '/', subFolders: [], files: top.files };
  return top.files.length > 0 ? [loose, ...top.subFolders] : top.subFolders;
}
