import type { FastifyInstance } from 'fastify';
import { Type } from 'typebox';
import type { Context, ResourceHooks, Work } from '../../context';
import { handleWrite, versionOf, writeQuery } from '../../engine/handleWrite';
import { plan } from '../../engine/plan';
import { queryOf } from '../../http/body';
import { keyOf, recordPath } from '../../http/resourceRoutes';
import { Refusal } from '../../refusal';
import { defineInput } from '../../store/input';
import { rowsOf } from '../../store/query';
import { having, removing } from './records';
import { routeOptions } from './routeOptions';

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

const removal = defineInput({
  schema: Type.Object({
    withTexts: Type.Optional(
      Type.Boolean({ description: 'Remove its translations and help texts too.' }),
    ),
  }),
});

export function addLanguageRemoval(api: FastifyInstance, context: Context): void {
  const languages = context.catalog.get('languages');
  const properties = { ...writeQuery.schema.properties, ...removal.schema.properties };
  const options = routeOptions('Remove one language', {
    querystring: { type: 'object', properties },
  });
  api.delete(recordPath(languages), options, (request) => {
    const [key, version] = [keyOf(languages, request), versionOf(request)];
    const { withTexts } = removal.check(queryOf(request));
    return handleWrite(context, request, {
      action: 'remove',
      async plan(work) {
        const planRemoval = async (name: 'translations' | 'help-texts') => {
          const records = await having(work, name, 'languageId', [key]);
          return plan(work, context.catalog.get(name), records.map(removing));
        };
        const translations = await planRemoval('translations');
        const helpTexts = await planRemoval('help-texts');
        const texts = [...translations, ...helpTexts];
        const removed = await plan(work, languages, [{ verb: 'remove', key, version }], texts);
        if (texts.length > 0 && !withTexts) {
          throw new Refusal(
            409,
            `This language is used by Translations (${translations.length}) and Help texts (${helpTexts.length}). Confirm that they are to be removed with it (withTexts=true).`,
          );
        }
        return [...removed, ...texts];
      },
      answer: (_, [removed]) => removed?.before,
    });
  });
}
