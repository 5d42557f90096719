import { useTranslate } from 'react-admin';
import { fold } from '../../../core/values';
import type { Folder } from '../../../domain/published/folders';
import { useProvider } from '../../api/dataProvider';
import type { Call } from '../../api/http';
import { useRead } from '../../api/useRead';

export const allFolders = (folders: Folder[]): Folder[] =>
  folders.flatMap((folder) => [folder, ...allFolders(folder.subFolders)]);

export const findFolder = (folders: Folder[], path: string): Folder | undefined =>
  allFolders(folders).find((folder) => fold(folder.path) === fold(path));

/** The names among these that the folder at `path` already has. */
export function takenNames(folders: Folder[], path: string, files: File[]): string[] {
  const taken = new Set(findFolder(folders, path)?.files.map(({ name }) => fold(name)));
  return files.map(({ name }) => name).filter((name) => taken.has(fold(name)));
}

export function useFolders() {
  const [translate, provider] = [useTranslate(), useProvider()];
  async function read(_: void, call: Call) {
    const folders = await provider.getFolders(undefined, call);
    if (!folders) throw new Error(translate('files.notFolders'));
    return folders;
  }
  return useRead(read, undefined, { key: ['files', 'getList'] });
}

export function formatSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  const [amount, unit] = bytes < 1024 ** 2 ? [bytes / 1024, 'KB'] : [bytes / 1024 ** 2, 'MB'];
  // Rounded up, so that a size just over a limit never reads as the limit.
  return `${Math.ceil(amount * 10) / 10} ${unit}`;
}
