import { finderOf } from '../../../core/keys';
import { sortInSteps } from '../../../core/steps';
import { asText, fold, type Values } from '../../../core/values';
import { contentFault } from '../../../domain/faults';
import { HELP_PATH, type Language, type Term } from '../../../domain/localization/wire';
import { writeTranslationJson } from '../../../domain/localization/writeTranslations';
import type { ResourceHooks, Work } from '../../context';
import { batchesOf } from '../../db/database';
import { creating, updating, type Intent } from '../../engine/plan';
import { UNWATCHED } from '../../engine/planning';
import { pageOperations } from '../../http/openapi';
import { giveWay, inBatches, inTurns } from '../../pace';
import { Refusal } from '../../refusal';
import { readInPages } from '../../store/pages';
import { columnOf, readAll, readRecords, rowsOf } from '../../store/query';

/** The stored shapes of this page's resources. */
interface Stored {
  languages: Pick<Language, 'id' | 'code' | 'name'>;
  terms: Pick<Term, 'id' | 'key' | 'group'>;
  translations: { id: number; termId: number; languageId: number; text: string };
  'help-folders': { id: number; type: string; gameFolder: string };
  'help-texts': {
    id: number;
    version: number;
    folderId: number;
    languageId: number;
    markdown: string;
  };
}

export type StoredLanguage = Stored['languages'];

export const all = async <Name extends keyof Stored>(work: Work, name: Name) =>
  (await readAll(work, name)) as unknown as Stored[Name][];

/** The records whose `column` has one of the values. */
export async function having<Name extends keyof Stored>(
  work: Work,
  name: Name,
  column: string,
  values: readonly unknown[],
) {
  const resource = work.context.catalog.get(name);
  const found: Values[][] = [];
  for (const batch of batchesOf(values)) {
    const rows = rowsOf(work, resource).where(columnOf(resource, column), 'in', batch);
    found.push(await readRecords(work, resource, rows.orderBy(columnOf(resource, 'id'))));
  }
  return found.flat() as unknown as Stored[Name][];
}

export async function languageOf(work: Work, code: string): Promise<StoredLanguage> {
  const language = (await all(work, 'languages')).find((each) => fold(each.code) === fold(code));
  if (!language) throw new Refusal(404, contentFault('language.missing', { code }));
  return language;
}

/** Gives the translation of one of these terms into one of these languages. */
export async function translationsOf(work: Work, termIds: number[], languages: StoredLanguage[]) {
  const resource = work.context.catalog.get('translations');
  const rows = rowsOf(work, resource)
    .where('termId', 'in', [0, ...termIds])
    .where(
      'languageId',
      'in',
      languages.map(({ id }) => id),
    );
  const found = (await readRecords(work, resource, rows)) as unknown as Stored['translations'][];
  const byPlace = new Map(found.map((each) => [`${each.termId} ${each.languageId}`, each]));
  return (termId: number, { id }: StoredLanguage) => byPlace.get(`${termId} ${id}`);
}

/** In an order that depends on no database or locale, so that equal content gives equal files. */
export async function termsByKey(work: Work) {
  const terms = (await readInPages(work, 'terms', ['key', 'group'])) as Stored['terms'][];
  return inTurns(sortInSteps(terms, (a, b) => (a.key < b.key ? -1 : 1)));
}

/** Few, since each text may be long. */
export const TERMS_AT_ONCE = 200;

/** The terms a few at a time, each with its texts in these languages. */
export async function* withTexts(
  work: Work,
  terms: Stored['terms'][],
  languages: StoredLanguage[],
) {
  for (const batch of inBatches(terms, TERMS_AT_ONCE)) {
    await giveWay();
    const stored = await translationsOf(
      work,
      batch.map(({ id }) => id),
      languages,
    );
    yield batch.map(({ id, key, group }) => ({
      key,
      group,
      texts: languages.map((each) => stored(id, each)?.text),
    }));
  }
}

/** A JSON file with each term's text in the first of the languages that has one. */
export async function jsonFileOf(
  work: Work,
  terms: Stored['terms'][],
  languages: StoredLanguage[],
  { nested = false, progress = UNWATCHED },
) {
  const byKey = new Map<string, string>();
  for await (const batch of withTexts(work, terms, languages)) {
    for (const { key, texts } of batch) {
      const text = texts.find((each) => each !== undefined);
      if (text !== undefined) byKey.set(key, text);
    }
    progress.advance(batch.length);
  }
  const bytes = Buffer.concat(await inTurns(writeTranslationJson(byKey, nested)));
  return { bytes, isEmpty: byKey.size === 0 };
}

export const removing = ({ id }: { id: number }): Intent => ({ verb: 'remove', key: id });

/** Saves a text at its place, where `stored` is now. No text is kept as no record. */
export function saving(stored: { id: number } | undefined, place: Values, text: Values): Intent[] {
  if (Object.values(text).every((value) => value === '')) return stored ? [removing(stored)] : [];
  return [stored ? updating(stored.id, text) : creating({ ...place, ...text })];
}

export const onLocalization = pageOperations('Localization', ['/localization']);

async function findFolder(work: Work, type: unknown, gameFolder: unknown) {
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
