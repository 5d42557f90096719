import type { ResourceHooks, Work } from '../../context';
import { rowsOf } from '../../store/query';

const counting = (work: Work, name: string) =>
  rowsOf(work, work.context.catalog.get(name)).select((eb) => eb.fn.countAll<number>().as('count'));

async function countByLanguage(work: Work, name: string) {
  const rows = await counting(work, name).select('languageId').groupBy('languageId').execute();
  return new Map(rows.map(({ languageId, count }) => [languageId, count]));
}

export const languageHooks: ResourceHooks = {
  async present(work, languages) {
    const translated = await countByLanguage(work, 'translations');
    const helpTexts = await countByLanguage(work, 'help-texts');
    const { count: terms } = await counting(work, 'terms').executeTakeFirstOrThrow();
    for (const language of languages) {
      language.terms = terms;
      language.translated = translated.get(language.id) ?? 0;
      language.helpTexts = helpTexts.get(language.id) ?? 0;
    }
  },
};
