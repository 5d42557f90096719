import type { FastifyInstance } from 'fastify';
import { Type } from 'typebox';
import { CSV_TYPE, writeCsv } from '../../../core/files/writeCsv';
import { contentFault } from '../../../domain/faults';
import { ENGLISH } from '../../../domain/localization/languages';
import { writeTranslationJson } from '../../../domain/localization/translationJson';
import type { Context, Work } from '../../context';
import { queryOf } from '../../http/body';
import { readingAs } from '../../http/guard';
import { Refusal } from '../../refusal';
import { defineInput } from '../../store/input';
import { recordExport } from '../audit/export.operations';
import {
  languageOf,
  routeOptions,
  termsByKey,
  translationsIn,
  type StoredLanguage,
} from './records';

const shape = defineInput({
  schema: Type.Object({
    nested: Type.Optional(Type.Boolean({ description: 'JSON with an object for each dot.' })),
  }),
});

/** Only what is translated: English in the gaps would come back as a translation. */
async function asJson(work: Work, language: StoredLanguage, nested?: boolean) {
  const translations = await translationsIn(work, language);
  const texts = (await termsByKey(work)).flatMap(({ id, key }) => {
    const translation = translations.get(id);
    return translation ? [[key, translation.text] as const] : [];
  });
  return writeTranslationJson(new Map(texts), nested);
}

/** Every term, with the English beside it for the translator. */
async function asCsv(work: Work, language: StoredLanguage) {
  const languages =
    language.code === ENGLISH ? [language] : [await languageOf(work, ENGLISH), language];
  const columns = await Promise.all(languages.map((each) => translationsIn(work, each)));
  return writeCsv(
    ['key', 'group', ...languages.map(({ code }) => code)],
    (await termsByKey(work)).map(({ id, key, group }) => [
      key,
      group,
      ...columns.map((column) => column.get(id)?.text),
    ]),
  );
}

export function addExportRoute(api: FastifyInstance, context: Context): void {
  api.get<{ Params: { code: string; format: string } }>(
    '/localization/export/:code.:format',
    routeOptions('Download one language as json or csv', { querystring: shape.schema }),
    async (request, reply) => {
      const { code, format } = request.params;
      if (!['json', 'csv'].includes(format)) {
        throw new Refusal(400, contentFault('language.badFormat'));
      }
      const { nested } = shape.check(queryOf(request));
      const work = readingAs(context, request);
      const language = await languageOf(work, code);
      const file = await (format === 'csv'
        ? asCsv(work, language)
        : asJson(work, language, nested));
      await recordExport(context, request, 'translations', { language: language.code, format });
      return reply
        .type(format === 'csv' ? CSV_TYPE : 'application/json; charset=utf-8')
        .header('content-disposition', `attachment; filename="${language.code}.${format}"`)
        .send(file);
    },
  );
}
