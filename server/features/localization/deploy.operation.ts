import { inEnglish, type Fault } from '../../../core/faults/fault';
import { asText, fold } from '../../../core/values';
import { contentFault } from '../../../domain/faults';
import { writeTranslationJson } from '../../../domain/localization/translationFile';
import { ENGLISH, type DeployReport } from '../../../domain/localization/wire';
import type { Planning, Work } from '../../context';
import { defineOperation, type Preparing } from '../../engine/operation';
import { planChanges, trusted } from '../../engine/plan';
import { blobOf } from '../../outbound/fileStorage';
import { readAll } from '../../store/query';
import { planPublishing, type Publication } from '../files/publishing';
import { all, languageOf, onLocalization, termsByKey, translationsIn } from './records';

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
async function storeFiles(work: Preparing) {
  const { log } = work.context;
  const report: DeployReport = { deployed: [], failed: [], errors: [] };
  const publications: Publication[] = [];
  const fail = (code: string, fault: Fault) => {
    report.failed.push(code);
    report.errors.push(inEnglish(fault));
    (report.errorFaults ??= []).push(fault);
  };
  for (const [code, texts] of await textsByCode(work)) {
    if (texts.size === 0) {
      fail(code, contentFault('language.noTexts', { code }));
      continue;
    }
    const bytes = Buffer.from(writeTranslationJson(texts));
    try {
      await work.keep(bytes);
      publications.push({ path: pathOf(code), blob: blobOf(bytes), size: bytes.length });
      report.deployed.push(code);
    } catch (error) {
      log.error({ err: error }, 'a language could not be deployed');
      fail(code, contentFault('language.notStored', { code }));
    }
  }
  return { report, publications };
}

/** Takes down the files of languages that were removed, or given another code. */
async function planWithdrawal(work: Planning) {
  const files = work.context.catalog.get('files');
  const wanted = (await all(work, 'languages')).map(({ code }) => fold(pathOf(code)));
  const stale = (await readAll(work, files, ['id', 'path'])).filter(
    ({ path }) => asText(path).startsWith(FOLDER) && !wanted.includes(fold(asText(path))),
  );
  const intents = stale.map(({ id }) => trusted({ verb: 'remove', key: id }));
  return planChanges(work, files, intents);
}

export default defineOperation({
  ...onLocalization('Publish one JSON file for each language'),
  name: 'localization.deploy',
  action: 'deploy',
  http: 'POST /localization/deploy',
  covers: ['files'],
  prepare: storeFiles,
  plan: async (read, _, { report, publications }) => ({
    changes: [...(await planPublishing(read, publications)), ...(await planWithdrawal(read))],
    answer: () => report,
  }),
});
