import { describe, expect, test } from 'vitest';
import { ENGLISH_TEMPLATES, PLACEHOLDER } from '../../core/faults/fault';
import { catalog } from '../../resources/catalog';
import englishBook from './books/en';
import { loadLanguage } from './loadLanguage';
import { entriesOf, phrasesOf, WORDS } from './phrases';
import { labelsOf, otherLabels } from './testing/declared';
import { CATALOGUES, timesInSource } from './testing/source';

/** Any other entity may stay in the words of its declaration. */
const TRANSLATED = `aggr-config alarm-thresholds approval-rules campaigns
  chat-blocks chat-history chat-phrases config currencies dealer-sessions dealers engine-operators
  files game-types help-folders help-texts languages limits limits-templates operators partners
  partners-settings provider-games provider-names proxies release-state roles softswiss-currencies
  saved-replies source-proxies sources tables terms translations users alarm-channels`.split(/\s+/);

/** The same in every language, as are capitals and numbers. */
const NAMES = `7 mojos, alg, alg2, Altente, Betsolutions, Game Beat, Iconic, Iframe, Infingame,
  Kolyseo, Mancala, Markdown, Mascot, porto, R. Franco (Wanabet), SocketIo 2.3.0, SoftSwiss, Tom Horn,
  Wanabet, Wazdan, Yeebet, Slack, Microsoft Teams`.split(/,\s+/);

await Promise.all(CATALOGUES.map((file) => import(/* @vite-ignore */ file)));

const [englishMessages, ...ENGLISH_FILES] = englishBook;
const texts = phrasesOf(ENGLISH_FILES);
const required = [...TRANSLATED.flatMap((name) => labelsOf(catalog.get(name))), ...otherLabels()];
const declared = [...catalog.resources.flatMap(labelsOf), ...otherLabels()];
const english = {
  ...Object.fromEntries(ENGLISH_TEMPLATES),
  ...Object.fromEntries(declared),
  ...phrasesOf([englishMessages]),
  ...texts,
};
const englishOf = (key: string): string | undefined =>
  key.startsWith(WORDS) ? key.slice(WORDS.length) : english[key];

const formsOf = (text: string) => text.split('||||');
const placeholdersOf = (text: string) => [...new Set(text.match(PLACEHOLDER))].sort().join();

test('no two files give the same key', () => {
  expect(ENGLISH_FILES.flatMap((file) => entriesOf(file))).toHaveLength(Object.keys(texts).length);
});

test('no fault is left in a catalogue unused', () => {
  const isBuilt = (key: string) => /^(validation|amount)\./.test(key);
  const unused = [...ENGLISH_TEMPLATES.keys()].filter(
    (key) => !isBuilt(key) && timesInSource(key) < 2,
  );
  expect(unused).toEqual([]);
});

describe.each([
  ['es', 2],
  ['ja', 1],
  ['ru', 3],
] as const)('%s', async (locale, pluralForms) => {
  const { phrases } = await loadLanguage(locale);
  const keysWhere = (isFaulty: (own: string, original: string, key: string) => boolean) =>
    Object.keys(phrases).filter((key) => isFaulty(phrases[key], englishOf(key) ?? '', key));

  test('has every text', () => {
    expect(
      Object.keys(texts).filter((key) => !phrases[key] && !phrases[WORDS + texts[key]]),
    ).toEqual([]);
  });

  test('has every fault', () => {
    expect([...ENGLISH_TEMPLATES.keys()]).toEqual(
      expect.arrayContaining(['record.missing', 'limit.above']),
    );
    expect([...ENGLISH_TEMPLATES.keys()].filter((key) => !phrases[key])).toEqual([]);
  });

  test('has every label of the shipped declarations', () => {
    const missing = required
      .filter(([key, label]) => !phrases[key] && !phrases[WORDS + label])
      .map(([, label]) => label)
      .filter((label) => /[a-z]/.test(label) && !NAMES.includes(label));
    expect([...new Set(missing)]).toEqual([]);
  });

  test('has nothing that English has lost', () => {
    const labels = new Set(declared.map(([, label]) => label));
    expect(
      keysWhere((_, original, key) =>
        key.startsWith(WORDS) ? !labels.has(original) && timesInSource(original) === 0 : !original,
      ),
    ).toEqual([]);
  });

  test('keeps the placeholders in each form', () => {
    expect(
      keysWhere(
        (own, original, key) =>
          // The column's name would come in English.
          key !== 'ra.sort.sort_by' &&
          formsOf(own).some((form) => placeholdersOf(form) !== placeholdersOf(original)),
      ),
    ).toEqual([]);
  });

  test('has its own number of plural forms', () => {
    expect(
      keysWhere((own, original) => {
        const forms = formsOf(own).length;
        if (formsOf(original).length === 1) return forms !== 1;
        // Where no number is shown, one form that suits any will do.
        return forms !== pluralForms && (/%\{(smart_)?count\}/.test(original) || forms !== 1);
      }),
    ).toEqual([]);
  });
});
