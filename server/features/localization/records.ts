import { fold, type Values } from '../../../core/values';
import { contentFault } from '../../../domain/faults';
import type { Language, Term } from '../../../domain/localization/wire';
import type { Work } from '../../context';
import { batchesOf } from '../../db/database';
import { creating, updating, type Intent } from '../../engine/plan';
import { pageOperations, pageRoutes } from '../../http/openapi';
import { Refusal } from '../../refusal';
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
  (await readAll(work, work.context.catalog.get(name))) as unknown as Stored[Name][];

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

/** A language's translations, by term. */
export async function translationsIn(work: Work, { id }: StoredLanguage) {
  const translations = await having(work, 'translations', 'languageId', [id]);
  return new Map(translations.map((translation) => [translation.termId, translation]));
}

/** In an order that depends on no database or locale, so that equal content gives equal files. */
export const termsByKey = async (work: Work) =>
  (await all(work, 'terms')).toSorted((a, b) => (a.key < b.key ? -1 : 1));

export const removing = ({ id }: { id: number }): Intent => ({ verb: 'remove', key: id });

/** Saves a text at its place, where `stored` is now. No text is kept as no record. */
export function saving(stored: { id: number } | undefined, place: Values, text: Values): Intent[] {
  if (Object.values(text).every((value) => value === '')) return stored ? [removing(stored)] : [];
  return [stored ? updating(stored.id, text) : creating({ ...place, ...text })];
}

export const routeOptions = pageRoutes('Localization', ['/localization']);
export const onLocalization = pageOperations('Localization', ['/localization']);
