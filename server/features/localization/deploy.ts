import type { FastifyInstance } from 'fastify';
import { asText, fold } from '../../../core/values';
import { ENGLISH } from '../../../domain/localization/languages';
import { writeTranslationJson } from '../../../domain/localization/translationJson';
import type { DeployReport } from '../../../domain/localization/wire';
import type { Context, Work } from '../../context';
import { handleWrite, writeQuery } from '../../engine/handleWrite';
import { plan, trusted } from '../../engine/plan';
import { queryOf } from '../../http/body';
import { readingAs } from '../../http/guard';
import { readAll } from '../../store/query';
import { planPublishing, type Publication } from '../../uploads/published';
import { all, languageOf, termsByKey, translationsIn } from './records';
import { routeOptions } from './routeOptions';

const FOLDER = 'localization/';
const pathOf = (code: string) => `${FOLDER}${code}.json`;

/** Each language's texts, with English in the gaps. */
async function textsByCode(work: Work) {
  const terms = await termsByKey(work);
  const english = await translationsIn(work, await languageOf(work, ENGLISH));
  const byCode = new Map<string, Map<string, string>>();
  for (const language of await all(work, 'languages')) {
    const own = await translationsIn(work, language);
    const texts = terms.flatMap(({ id, key }) => {
      const translation = own.get(id) ?? english.get(id);
      return translation ? [[key, translation.text] as const] : [];
    });
    byCode.set(language.code, new Map(texts));
  }
  return byCode;
}

/** Stores the files one by one, so that a language that fails holds up no other. */
async function storeFiles(work: Work, dryRun = false) {
  const { storage, log } = work.context;
  const report: DeployReport = { deployed: [], failed: [], errors: [] };
  const publications: Publication[] = [];
  const fail = (code: string, cause: string) => {
    report.failed.push(code);
    report.errors.push(`${code}: ${cause}`);
  };
  for (const [code, texts] of await textsByCode(work)) {
    if (texts.size === 0) {
      fail(code, 'there are no texts to publish');
      continue;
    }
    const bytes = Buffer.from(writeTranslationJson(texts));
    try {
      if (!dryRun) await storage.put(bytes);
      publications.push({ path: pathOf(code), bytes });
      report.deployed.push(code);
    } catch (error) {
      log.error({ err: error }, 'a language could not be deployed');
      fail(code, "the file storage did not take the file; see the server's log");
    }
  }
  return { report, publications };
}

/** Takes down the files of languages that were removed, or given another code. */
async function planWithdrawal(work: Work) {
  const files = work.context.catalog.get('files');
  const wanted = (await all(work, 'languages')).map(({ code }) => fold(pathOf(code)));
  const stale = (await readAll(work, files, ['id', 'path'])).filter(
    ({ path }) => asText(path).startsWith(FOLDER) && !wanted.includes(fold(asText(path))),
  );
  return plan(
    work,
    files,
    stale.map(({ id }) => trusted({ verb: 'remove', key: id })),
  );
}

export function addDeployRoute(api: FastifyInstance, context: Context): void {
  const options = routeOptions('Publish one JSON file for each language', {
    querystring: writeQuery.schema,
  });
  api.post('/localization/deploy', options, async (request) => {
    const { dryRun } = writeQuery.check(queryOf(request));
    const { report, publications } = await storeFiles(readingAs(context, request), dryRun);
    return handleWrite(context, request, {
      action: 'deploy',
      plan: async (work) => [
        ...(await planPublishing(work, publications)),
        ...(await planWithdrawal(work)),
      ],
      answer: () => report,
    });
  });
}
