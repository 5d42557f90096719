import { FileError } from '../../../core/files/FileError';
import { keyFinderOf, tidyKey } from '../../../core/keys';
import type { Values } from '../../../core/values';
import { droppedPlaceholders } from '../../../domain/localization/placeholders';
import { readTranslations, type Entry } from '../../../domain/localization/translationFile';
import { ENGLISH, type ImportReport } from '../../../domain/localization/wire';
import type { Change, Planning } from '../../context';
import { reserveIds } from '../../engine/ids';
import { defineOperation } from '../../engine/operation';
import { creating, planChanges, trusted, updating, type Intent } from '../../engine/plan';
import { takingTextFile, textOfFile } from '../../http/textFile';
import { PlanError } from '../../refusal';
import { all, languageOf, saving, translationsIn, type StoredLanguage } from './records';

const REPORTED_TEXTS = 100;

interface Step {
  line: number;
  intent: Intent;
}

/** `bet.max` is in the group `bet`. */
const groupOf = (key: string) => /^([^.\s]+)\.\S/.exec(key)?.[1];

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

/** Gives each entry its term. A key that is not known yet becomes one. */
async function matchTerms(work: Planning, entries: Entry[]) {
  const known = keyFinderOf(await all(work, 'terms'), ({ key }) => key);
  const fresh = new Map(
    entries.flatMap((entry): [Entry, Values][] => (known(entry.key) ? [] : [[entry, {}]])),
  );
  await reserveIds(work, [work.context.catalog.get('terms')], [...fresh.values()]);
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
async function planImport(work: Planning, language: StoredLanguage, entries: Entry[]) {
  const { matched, termChanges } = await matchTerms(work, entries);
  const stored = await translationsIn(work, language);
  const english = await translationsIn(work, await languageOf(work, ENGLISH));
  const given = matched.filter(({ text }) => text !== '');
  const fresh = given.filter(({ termId, text }) => text !== stored.get(termId)?.text);

  const steps = fresh.flatMap(({ line, termId, text }) =>
    saving(stored.get(termId), { termId, languageId: language.id }, { text }).map((intent) => ({
      line,
      intent,
    })),
  );
  const textChanges = await planSteps(work, 'translations', steps, termChanges);

  const texts = fresh.map(({ line, key, termId, text }) => ({
    line,
    key,
    before: stored.get(termId)?.text ?? '',
    after: text,
    dropped: droppedPlaceholders(english.get(termId)?.text ?? '', text),
  }));
  const trimmed = entries.flatMap(({ line, written, key }) =>
    written ? { line, written, key } : [],
  );
  const report: ImportReport = {
    newTerms: termChanges.filter(({ before }) => !before).length,
    regrouped: termChanges.filter(({ before }) => before).length,
    added: texts.filter(({ before }) => !before).length,
    changed: texts.filter(({ before }) => before).length,
    unchanged: given.length - fresh.length,
    blank: matched.length - given.length,
    warnings: texts.filter(({ dropped }) => dropped.length > 0).length,
    trimmed: trimmed.length,
    trimmedKeys: trimmed.slice(0, REPORTED_TEXTS),
    texts: texts.toSorted((a, b) => b.dropped.length - a.dropped.length).slice(0, REPORTED_TEXTS),
  };
  return { changes: [...termChanges, ...textChanges], report };
}

export default defineOperation({
  access: { pages: ['/localization'] },
  ...takingTextFile('Localization', "Import one language's JSON or CSV file, all of it or nothing"),
  name: 'localization.import',
  action: 'import',
  http: 'POST /localization/import/:code',
  prepare: async (read, input) =>
    readTranslations(await textOfFile(read, input), (await languageOf(read, input.code)).code),
  async plan(read, { code }, entries) {
    const { changes, report } = await planImport(read, await languageOf(read, code), entries);
    return { changes, notes: { report }, answer: () => ({ report }) };
  },
});
