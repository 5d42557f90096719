import { sql } from 'kysely';
import { Type } from 'typebox';
import { sortForm } from '../../../core/dictionary';
import { tidyKey } from '../../../core/keys';
import { asText, type Values } from '../../../core/values';
import { contentFault } from '../../../domain/faults';
import { ENGLISH } from '../../../domain/localization/wire';
import type { Change, Feature, Planning, ResourceHooks, Work } from '../../context';
import { createdBy, reserveIds } from '../../engine/ids';
import { creating, planChanges } from '../../engine/plan';
import { pageQueries, sendFile } from '../../http/queries';
import { sendTable, type Table } from '../../http/sheets';
import { fieldError, Refusal } from '../../refusal';
import { contains } from '../../store/filters';
import { inputOf } from '../../store/input';
import { rowsOf } from '../../store/query';
import { recordExport } from '../audit/export.operations';
import {
  all,
  having,
  HELP_TEXT_PATH,
  helpFolderHooks,
  jsonFileOf,
  languageOf,
  locateHelp,
  removing,
  termsByKey,
  withTexts,
  type StoredLanguage,
} from './records';

const counting = (work: Work, name: string) =>
  rowsOf(work, work.context.catalog.get(name)).select((eb) => eb.fn.countAll<number>().as('count'));

async function countByLanguage(work: Work, name: string) {
  const rows = await counting(work, name).select('languageId').groupBy('languageId').execute();
  return new Map(rows.map(({ languageId, count }) => [languageId, count]));
}

const languageHooks: ResourceHooks = {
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

/** A `unique` field would take `ok` and `OK` for one key. */
async function refuseTakenKeys(work: Work, changes: Change[]) {
  const keys = changes.flatMap(({ before, after }) =>
    after && after.key !== before?.key ? asText(after.key) : [],
  );
  const wanted = new Set<string>();
  const twice = keys.find((key) => wanted.size === wanted.add(key).size);
  const alike = await having(work, 'terms', 'key_folded', keys.map(sortForm));
  const own = new Set(
    changes.flatMap(({ before, after }) => (after?.key === before?.key ? [] : [before?.id])),
  );
  const name = twice ?? alike.find(({ id, key }) => wanted.has(tidyKey(key)) && !own.has(id))?.key;
  if (name) throw fieldError({ key: contentFault('term.taken', { name }) }, 409);
}

async function englishOfNewTerms(work: Planning, changes: Change[]) {
  const created = changes.flatMap(({ before, after, given }) =>
    after && !before && given.english ? { term: after, text: given.english } : [],
  );
  if (created.length === 0) return [];
  const { id: languageId } = await languageOf(work, ENGLISH);
  await reserveIds(work, [work.context.catalog.get('terms')], createdBy(changes));
  return created.map(({ term, text }) => creating({ termId: term.id, languageId, text }));
}

const termHooks: ResourceHooks = {
  prepare: (term, before) =>
    typeof term.key === 'string' && term.key !== before?.key
      ? { ...term, key: tidyKey(term.key) }
      : term,

  async review(work, changes) {
    await refuseTakenKeys(work, changes);
    const removed = changes.flatMap(({ before, after }) => (after ? [] : [before?.id]));
    const intents = [
      ...(await having(work, 'translations', 'termId', removed)).map(removing),
      ...(await englishOfNewTerms(work, changes)),
    ];
    return planChanges(work, work.context.catalog.get('translations'), intents, changes);
  },

  async present(work, terms) {
    const codes = new Map((await all(work, 'languages')).map(({ id, code }) => [id, code]));
    const texts = new Map<unknown, Values>(terms.map(({ id }) => [id, {}]));
    for (const each of await having(work, 'translations', 'termId', [...texts.keys()])) {
      const code = codes.get(each.languageId);
      if (code) Object.assign(texts.get(each.termId) ?? {}, { [code]: each.text });
    }
    for (const term of terms) term.texts = texts.get(term.id);
  },

  filters: {
    search: (text) => sql`(${contains(sql`terms.key_folded`, text)} or terms.id in
      (select "termId" from translations where ${contains(sql`text_folded`, text)}))`,
    group: (name) => sql`terms.group_folded = ${sortForm(asText(name))}`,
    missing: (languageId) => sql`terms.id not in
      (select "termId" from translations where "languageId" = ${languageId})`,
  },
};

const query = pageQueries('Localization', ['/localization']);

/** Only what is translated: English in the gaps would come back as a translation. */
const asJson = async (work: Work, language: StoredLanguage, nested?: boolean) =>
  (await jsonFileOf(work, await termsByKey(work), [language], { nested })).bytes;

/** Every term, with the English beside it for the translator. */
async function asTable(work: Work, language: StoredLanguage): Promise<Table> {
  const languages =
    language.code === ENGLISH ? [language] : [await languageOf(work, ENGLISH), language];
  const terms = await termsByKey(work);
  async function* pages() {
    for await (const batch of withTexts(work, terms, languages))
      yield batch.map(({ key, group, texts }) => [key, group, ...texts]);
  }
  const header = ['key', 'group', ...languages.map(({ code }) => code)];
  return { name: language.code, header, pages: pages() };
}

const exportRoute = pageQueries('Localization', ['/localization'], ['export'])(
  'GET /localization/export/:code.:format',
  'Download one language as json, csv or xlsx',
  {
    description:
      'A spreadsheet has every term, with the English beside it. JSON has only what is ' +
      'translated.',
    input: inputOf({
      nested: Type.Optional(Type.Boolean({ description: 'JSON with an object for each dot.' })),
    }),
    async answer(work, { code, format, nested }, reply) {
      if (format !== 'json' && format !== 'csv' && format !== 'xlsx') {
        throw new Refusal(400, contentFault('language.badFormat'));
      }
      const language = await languageOf(work, code);
      const file = await (format === 'json'
        ? asJson(work, language, nested)
        : asTable(work, language));
      const details = { language: language.code, format };
      await recordExport(work.context, reply.request, 'translations', details);
      if (!Buffer.isBuffer(file)) return sendTable(reply, file, format === 'csv' ? 'csv' : 'xlsx');
      return sendFile(reply, `${language.code}.json`, 'application/json; charset=utf-8', file);
    },
  },
);

export default {
  seed: {
    languages: [
      { name: 'English', code: ENGLISH },
      { name: 'Spanish', code: 'es' },
      { name: 'Japanese', code: 'ja' },
      { name: 'Russian', code: 'ru' },
    ],
  },
  hooks: { languages: languageHooks, terms: termHooks, 'help-folders': helpFolderHooks },
  routes: [
    exportRoute,
    (api) =>
      api.addContentTypeParser('text/markdown', { parseAs: 'string' }, (_, text, done) =>
        done(null, text),
      ),
    query(`GET ${HELP_TEXT_PATH}`, 'Read a help text', {
      async answer(work, place, reply) {
        const { stored } = await locateHelp(work, place);
        if (!stored) throw new Refusal(404, contentFault('helpText.missing'));
        return reply.type('text/markdown; charset=utf-8').send(stored.markdown);
      },
    }),
    query('GET /localization/groups', 'Name the groups of terms', {
      answer: async (work) => ({
        items: await rowsOf(work, work.context.catalog.get('terms'))
          .select((eb) => [eb.fn.min('group').as('name'), eb.fn.countAll().as('terms')])
          .where('group_folded', 'is not', null)
          .groupBy('group_folded')
          .orderBy('group_folded')
          .execute(),
      }),
    }),
  ],
} satisfies Feature;
