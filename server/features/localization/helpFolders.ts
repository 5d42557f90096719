import { finderOf } from '../../../core/keys';
import { asText } from '../../../core/values';
import type { ResourceHooks, Work } from '../../context';
import { fieldError } from '../../refusal';
import { all, having } from './records';

export async function findFolder(work: Work, type: unknown, gameFolder: unknown) {
  const folders = (await all(work, 'help-folders')).filter((folder) => folder.type === type);
  return finderOf(folders, (folder) => folder.gameFolder)(asText(gameFolder));
}

export const helpFolderHooks: ResourceHooks = {
  async review(work, changes) {
    for (const { after } of changes) {
      const taken = after && (await findFolder(work, after.type, after.gameFolder));
      if (taken) {
        throw fieldError({ gameFolder: `The folder ${taken.gameFolder} already exists` }, 409);
      }
    }
    return undefined;
  },

  async present(work, folders) {
    const codes = new Map((await all(work, 'languages')).map(({ id, code }) => [id, code]));
    const ids = folders.map(({ id }) => id);
    const texts = await having(work, 'help-texts', 'folderId', ids);
    for (const folder of folders) {
      folder.versions = Object.fromEntries(
        texts
          .filter(({ folderId }) => folderId === folder.id)
          .map(({ languageId, version }) => [codes.get(languageId) ?? '', version]),
      );
    }
  },
};
