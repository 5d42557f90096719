import { sortForm } from '../../../core/dictionary';
import { FileError } from '../../../core/files/FileError';
import { keyFinderOf, tidyKey } from '../../../core/keys';
import type { Values } from '../../../core/values';
import { droppedPlaceholders } from '../../../domain/localization/placeholders';
import {
  groupOf,
  readTranslations,
  type Entry,
} from '../../../domain/localization/translationFile';
import { ENGLISH, type ImportReport } from '../../../domain/localization/wire';
import type { Change, Planning } from '../../context';
import { reserveIds } from '../../engine/ids';
import { defineOperation } from '../../engine/operation';
import { creating, planChanges, trusted, updating, type Intent } from '../../engine/plan';
import { takingTextFile, textOfFile } from '../../http/textFile';
import { giveWay, inBatches, inTurns } from '../../pace';
import { PlanError } from '../../refusal';
import {
  having,
  languageOf,
  saving,
  TERMS_AT_ONCE,
  translationsOf,
  type StoredLanguage,
} from './records';

const REPORTED_TEXTS = 100;

interface Step {
  line: number;
  intent: Intent;
}

/** Plans the steps, and says what is wrong with one by its line in the file. */
async function planSteps(work: Planning, name: string, steps: Step[], alongside?: Change[]) {
  const intents = steps.map(({ intent }) => intent);
  try {
    return await planChanges(work, work.context.catalog.get(name), intents, alongside);
  } catch (error) {
    if (!(error instanceof PlanError)) throw error;
    const causes = error.byIntent.map((problems) => Object.values(problems)[0]);
    const index = causes.findIndex(Boolean);
    throw new FileError(causes[index] ?? error.fault, steps[index]?.line);
  }
}

/** Gives each entry its term. A key that is not known yet becomes one, numbered after `last`. */
async function matchTerms(work: Planning, entries: Entry[], last: { id: number }) {
  const forms = new Set(entries.map(({ key }) => sortForm(key)));
  const known = keyFinderOf(
    await having(work, 'terms', 'key_folded', [...forms]),
    ({ key }) => key,
  );
  const fresh = new Map(
    entries.flatMap((entry): [Entry, Values][] => (known(entry.key) ? [] : [[entry, {}]])),
  );
  // A dry run has not stored the earlier batches, whose ids are taken all the same.
  await reserveIds(work, [work.context.catalog.get('terms')], [last, ...fresh.values()]);
  last.id = Number([...fresh.values()].at(-1)?.id ?? last.id);
  const steps: Step[] = [];
  const matched = entries.map((entry) => {
    const { line, key, group } = entry;
    const term = known(key);
    const termId = term?.id ?? Number(fresh.get(entry)?.id);
    if (!term) {
      const record = { id: termId, key, group: group ?? groupOf(key) };
      steps.push({ line, intent: trusted(creating(record)) });
    } else if (group && group !== tidyKey(term.group ?? '')) {
      steps.push({ line, intent: updating(termId, { group }) });
    }
    return { ...entry, termId };
  });
  return { matched, termChanges: await planSteps(work, 'terms', steps) };
}

/** An import adds and changes, and never removes. */
async function planBatch(
  work: Planning,
  [language, english]: [StoredLanguage, StoredLanguage],
  { matched, termChanges }: Awaited<ReturnType<typeof matchTerms>>,
  report: ImportReport,
) {
  const given = matched.filter(({ text }) => text !== '');
  const termIds = given.map(({ termId }) => termId);
  const stored = await translationsOf(work, termIds, [language, english]);
  const fresh = given.filter(({ termId, text }) => text !== stored(termId, language)?.text);

  const steps = fresh.flatMap(({ line, termId, text }) =>
    saving(stored(termId, language), { termId, languageId: language.id }, { text }).map(
      (intent) => ({
        line,
        intent,
      }),
    ),
  );
  const textChanges = await planSteps(work, 'translations', steps, termChanges);

  const texts = fresh.map(({ line, key, termId, text }) => ({
    line,
    key,
    before: stored(termId, language)?.text ?? '',
    after: text,
    dropped: droppedPlaceholders(stored(termId, english)?.text ?? '', text),
  }));
  const trimmed = matched.flatMap(({ line, written, key }) =>
    written ? { line, written, key } : [],
  );
  report.newTerms += termChanges.filter(({ before }) => !before).length;
  report.regrouped += termChanges.filter(({ before }) => before).length;
  report.added += texts.filter(({ before }) => !before).length;
  report.changed += texts.filter(({ before }) => before).length;
  report.unchanged += given.length - fresh.length;
  report.blank += matched.length - given.length;
  report.warnings += texts.filter(({ dropped }) => dropped.length > 0).length;
  report.trimmed += trimmed.length;
  report.trimmedKeys = [...report.trimmedKeys, ...trimmed].slice(0, REPORTED_TEXTS);
  report.texts = [...report.texts, ...texts]
    .sort((a, b) => b.dropped.length - a.dropped.length)
    .slice(0, REPORTED_TEXTS);
  return [...termChanges, ...textChanges];
}

async function* planImport(work: Planning, code: string, entries: Entry[], report: ImportReport) {
  const [language, english] = [await languageOf(work, code), await languageOf(work, ENGLISH)];
  const last = { id: 0 };
  work.progress.expect(entries.length);
  for (const batch of inBatches(entries, TERMS_AT_ONCE)) {
    await giveWay();
    const terms = await matchTerms(work, batch, last);
    await giveWay();
    const changes = await planBatch(work, [language, english], terms, report);
    yield changes;
    // The engine has counted the changes, of which an entry has up to two.
    work.progress.advance(batch.length - changes.length);
  }
}

const emptyReport = (): ImportReport => ({
  newTerms: 0,
  regrouped: 0,
  added: 0,
  changed: 0,
  unchanged: 0,
  blank: 0,
  warnings: 0,
  trimmed: 0,
  trimmedKeys: [],
  texts: [],
});

export default defineOperation({
  access: { pages: ['/localization'] },
  ...takingTextFile(
    'Localization',
    "Import one language's JSON, CSV or .xlsx file, all of it or nothing",
  ),
  name: 'localization.import',
  covers: ['translations'],
  action: 'import',
  http: 'POST /localization/import/:code',
  async prepare(read, input) {
    const [text, { code }] = [await textOfFile(read, input), await languageOf(read, input.code)];
    return inTurns(readTranslations(text, code), read.progress);
  },
  plan(read, { code }, entries) {
    const report = emptyReport();
    const changes = planImport(read, code, entries, report);
    return { changes, notes: { report }, answer: () => ({ report }) };
  },
});
