import type { FastifyInstance } from 'fastify';
import { ENGLISH } from '../../../core/localization/languages';
import { writeTranslationJson } from '../../../core/localization/translationJson';
import type { DeployReport } from '../../../core/localization/wire';
import { readingAs } from '../../auth/guard';
import type { Context, Work } from '../../context';
import { planPublishing, type Publication } from '../../uploads/published';
import { handleWrite, writeQuery } from '../../write/handleWrite';
import { all, languageOf, termsByKey, translationsIn } from './records';
import { routeOptions } from './routeOptions';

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
async function storeFiles(work: Work) {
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
      await storage.put(bytes);
      publications.push({ path: `localization/${code}.json`, bytes });
      report.deployed.push(code);
    } catch (error) {
      log.error({ err: error }, 'a language could not be deployed');
      fail(code, "the file storage did not take the file; see the server's log");
    }
  }
  return { report, publications };
}

export function addDeployRoute(api: FastifyInstance, context: Context): void {
  const options = routeOptions('Publish one JSON file for each language', {
    querystring: writeQuery.schema,
  });
  api.post('/localization/deploy', options, async (request) => {
    const { report, publications } = await storeFiles(readingAs(context, request));
    return handleWrite(context, request, {
      action: 'deploy',
      plan: (work) => planPublishing(work, publications),
      answer: () => report,
    });
  });
}
