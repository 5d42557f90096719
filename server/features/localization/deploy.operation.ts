import { inEnglish, type Fault } from '../../../core/faults/fault';
import { asText, fold } from '../../../core/values';
import { contentFault } from '../../../domain/faults';
import { ENGLISH, type DeployReport } from '../../../domain/localization/wire';
import type { Planning } from '../../context';
import { defineOperation, type Preparing } from '../../engine/operation';
import { planChanges, trusted } from '../../engine/plan';
import { blobOf, learnBlob } from '../../outbound/fileStorage';
import { readAll } from '../../store/query';
import { planPublishing, type Publication } from '../files/publishing';
import { all, jsonFileOf, languageOf, onLocalization, termsByKey } from './records';

const FOLDER = 'localization/';
const pathOf = (code: string) => `${FOLDER}${code}.json`;

/** Stores the files one by one, with English in the gaps. A language that fails holds up no other. */
async function storeFiles(work: Preparing) {
  const { log } = work.context;
  const report: DeployReport = { deployed: [], failed: [], errors: [] };
  const publications: Publication[] = [];
  const fail = (code: string, fault: Fault) => {
    report.failed.push(code);
    report.errors.push(inEnglish(fault));
    (report.errorFaults ??= []).push(fault);
  };
  const [terms, languages] = [await termsByKey(work), await all(work, 'languages')];
  const [english, { progress }] = [await languageOf(work, ENGLISH), work];
  progress.expect(terms.length * languages.length);
  for (const language of languages) {
    const { code } = language;
    const { bytes, isEmpty } = await jsonFileOf(work, terms, [language, english], { progress });
    if (isEmpty) {
      fail(code, contentFault('language.noTexts', { code }));
      continue;
    }
    await learnBlob(bytes);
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
  ...onLocalization('Publish one JSON file for each language', {
    description:
      "Each is flat JSON, so a list's items are keys such as `tips.0`. Help texts are no " +
      'part of it.',
  }),
  name: 'localization.deploy',
  action: 'deploy',
  http: 'POST /localization/deploy',
  covers: ['files'],
  isLong: true,
  prepare: storeFiles,
  plan: async (read, _, { report, publications }) => ({
    changes: [...(await planPublishing(read, publications)), ...(await planWithdrawal(read))],
    answer: () => report,
  }),
});
