import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  asFault,
  coreFault,
  inEnglish,
  plain,
  sentences,
  wordFault,
  type Said,
} from '../../core/faults/fault';
import { valueFault } from '../../core/faults/validation';
import { passwordProblem } from '../../core/password';
import { FILE_COLUMNS, FORM_COLUMNS } from '../../domain/grants/columns';
import { readGrant } from '../../domain/grants/readGrant';
import { amountLabel } from '../../domain/limits/amounts';
import { limitFault } from '../../domain/limits/faults';
import { FAMILY_DEFAULTS } from '../../domain/limits/limit';
import { refusalsOf } from '../../domain/limits/readSettings';
import { warningsOf } from '../../domain/limits/warnings';
import { catalog } from '../../resources/catalog';
import { createI18nProvider } from './i18nProvider';
import { ENGLISH, inOwnWords, languageOf, shownLanguage } from './language';
import { loadLanguage } from './loadLanguage';

describe('a fault', () => {
  const language = languageOf('ja', [
    {
      'text.sentences': '%{sentences}',
      'text.stopped': '%{sentence}。',
      'text.more': '+%{count}',
      'input.fields': '%{errors}',
      'amount.max': '%{label}の上限',
      'validation.required': '「%{field}」は必須',
      'limit.oddTab': 'タブ %{tab}',
      words: { Table: 'テーブル', 'Bad %{field}': '%{field}が不正' },
    },
  ]);
  beforeAll(() => shownLanguage.set(language));
  afterAll(() => shownLanguage.set(ENGLISH));
  const required = (label) => valueFault('required', label);
  const oddTab = (tab) => limitFault('limit.oddTab', { tab });
  const errors = Object.fromEntries([1, 2, 3, 4, 5, 6, 7].map((tab) => [tab, oddTab(tab)]));

  test.each([
    ['translates a label', required('Table'), '「テーブル」は必須'],
    ['keeps an unknown label', required('Studio'), '「Studio」は必須'],
    ['words one inside it', required(amountLabel('table.max')), '「テーブルの上限」は必須'],
    ['never translates data', oddTab('Table'), 'タブ Table'],
    ['never fills data in', oddTab('$& %{tab}'), 'タブ $& %{tab}'],
    ['joins sentences', sentences([plain('Who knows.'), oddTab(1)]), 'Who knows。タブ 1'],
    [
      'sums up fields',
      coreFault('input.fields', { errors }),
      'タブ 1。タブ 2。タブ 3。タブ 4。タブ 5。+2。',
    ],
    ['looks plain words up', plain('Bad %{field}', { field: 'Table' }), 'テーブルが不正'],
    ['matches no pattern', plain('Bad Table'), 'Bad Table'],
    [
      'is English without a translation',
      valueFault('text', 'Table'),
      'The Table field must be text',
    ],
  ])('%s', (_, fault, own) => expect(inOwnWords(fault)).toBe(own));

  test.each([
    { key: 'of.laterRelease', params: {} },
    { key: 'constructor', params: {} },
    { key: 'limit.oddTab', params: {} },
    { key: 'limit.oddTab', params: { tab: { key: 'of.laterRelease', params: {} } } },
    { key: 'limit.oddTab', params: { tab: { a: null, b: 1 } } },
    { code: 500 },
    'timeout',
  ])('gives way to the English beside it if it is %j', (fault) => {
    expect(inOwnWords('As it came', fault)).toBe('As it came');
  });
});

describe.each(['ja', 'ru'] as const)('in %s, no English is left in', async (locale) => {
  const language = await loadLanguage(locale);
  const expectTranslated = (messages: (Said | undefined)[], atLeast: number) => {
    const all = messages.filter((message) => message !== undefined);
    expect(all.length).toBeGreaterThanOrEqual(atLeast);
    const withEnglish = (text: string) => /\b[a-z]{3,}\b/.test(text.replace(/true|false/g, ''));
    const worded = all.map((each) => wordFault(asFault(each), language) ?? inEnglish(each));
    expect(worded.filter(withEnglish)).toEqual([]);
  };

  test('the refusals and warnings of a limit', () => {
    const money = { code: 'JPY', digits: 0, toEUR: 0.006 };
    const settings = {
      table: { min: 0, max: 100 },
      min: { straight: 7, split: 1.5, evenMoney: 50 },
      max: { straight: 500, split: 10, evenMoney: 20 },
      chips: [{ value: 5 }, { value: 5 }],
    };
    const usual = FAMILY_DEFAULTS.roulette;
    expectTranslated(
      [
        refusalsOf(settings, { money, family: 'roulette' }),
        refusalsOf({ ...usual, chips: [] }, { family: 'poker' }),
        warningsOf(settings, { money, family: 'roulette', usual }),
        warningsOf(usual, { money, inEuros: usual }),
      ].flatMap((problems) => Object.values(problems)),
      30,
    );
  });

  test('what is wrong with a password or a grant', () => {
    const passwords = ['', 'a', 'a'.repeat(300), 'ABCDEFGH', 'abcdefgh', 'Abcdefgh', 'Abcdefg1'];
    const grant = { tableId: '1.5', count: 'X', stake: '0', startDate: 'X', endDate: '2001-01-01' };
    const { problems } = readGrant(FORM_COLUMNS.wazdan, grant);
    expectTranslated([...passwords.map(passwordProblem), ...Object.values(problems)], 14);
  });

  test("what is wrong with a cell in any column of a grant's file or form", () => {
    const columns = [FILE_COLUMNS, FORM_COLUMNS].flatMap((kinds) => Object.values(kinds).flat());
    expectTranslated(
      columns.flatMap((column) =>
        Object.values(readGrant([column], { [column.name]: '#N/A' }).problems),
      ),
      60,
    );
  });

  test("the declarations' rules", () => {
    const broken = {
      currencies: { code: 'EUR', parentCode: 'EUR', toEUR: 2, updateType: 3 },
      dealers: {},
      limits: {},
      sources: { proxy: 1, ip: '1' },
      tables: { gameType: 1 },
      users: { loginConfirmation: true, passwordConfirm: 'a' },
    };
    const context = { creating: true, inForm: true };
    expectTranslated(
      Object.entries(broken).flatMap(([name, record]) =>
        catalog.get(name).rules.flatMap((rule) => Object.values(rule(record, context) ?? {})),
      ),
      10,
    );
  });
});

test('a text without a translation of its own takes that of its English words', () => {
  const russian = languageOf('ru', [{ words: { Yes: 'Да', No: 'Нет' }, crud: { no: 'Нету' } }]);
  const i18n = createI18nProvider(russian);
  expect(['crud.yes', 'crud.no', 'crud.save'].map((key) => i18n.translate(key))).toEqual([
    'Да',
    'Нету',
    'Save',
  ]);
});
