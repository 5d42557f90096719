import { finderOf } from '../../../core/keys';
import { asText } from '../../../core/values';
import { contentFault } from '../../../domain/faults';
import { HELP_PATH } from '../../../domain/localization/help';
import type { ResourceHooks, Work } from '../../context';
import { Refusal } from '../../refusal';
import { all, having, languageOf } from './records';

export async function findFolder(work: Work, type: unknown, gameFolder: unknown) {
  const folders = (await all(work, 'help-folders')).filter((folder) => folder.type === type);
  return finderOf(folders, (folder) => folder.gameFolder)(asText(gameFolder));
}

export const helpFolderHooks: ResourceHooks = {
  async duplicates(work, [{ type, gameFolder } = {}]) {
    const taken = await findFolder(work, type, gameFolder);
    return contentFault('helpText.folderTaken', { name: asText(taken?.gameFolder ?? gameFolder) });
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

export interface HelpPlace {
  type: string;
  gameFolder: string;
  lang: string;
}

export const HELP_TEXT_PATH = `${HELP_PATH}/:type/:gameFolder/:lang.md` as const;

export async function locateHelp(work: Work, { type, gameFolder, lang }: HelpPlace) {
  const folder = await findFolder(work, type, gameFolder);
  if (!folder)
    throw new Refusal(404, contentFault('helpText.noFolder', { name: `${type}/${gameFolder}` }));
  const { id: languageId } = await languageOf(work, lang);
  const texts = await having(work, 'help-texts', 'folderId', [folder.id]);
  return {
    place: { folderId: folder.id, languageId },
    stored: texts.find((text) => text.languageId === languageId),
  };
}
