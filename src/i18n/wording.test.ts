import { describe, expect, test } from 'vitest';
import { FILE_COLUMNS, FORM_COLUMNS } from '../../domain/grants/columns';
import { readGrant } from '../../domain/grants/readGrant';
import { FAMILY_DEFAULTS } from '../../domain/limits/defaults';
import { refusalsOf } from '../../domain/limits/refusals';
import { warningsOf } from '../../domain/limits/warnings';
import { passwordProblem } from '../../core/password';
import { catalog } from '../../resources/catalog';
import { languageOf } from './language';
import { loadLanguage } from './loadLanguage';

const { label: reword } = languageOf('es', [
  {
    words: {
      Table: 'Mesa',
      '%{label} max': '%{label} máx.',
      '%{label} %{n} is too high': '%{n} es mucho para %{label}',
      'The %{field} field is required': 'Falta «%{field}»',
      'There is no "%{name}" (yet)': 'No hay "%{name}"',
    },
  },
]);

test.each([
  ['Table max 1,000.5 is too high', '1,000.5 es mucho para Mesa máx.'],
  ['The Table field is required', 'Falta «Mesa»'],
  ['The Studio field is required', 'Falta «Studio»'],
  ['There is no "Table" (yet)', 'No hay "Table"'],
  ['There is no "$& %{name}" (yet)', 'No hay "$& %{name}"'],
  ['Who knows. The Table field is required', 'Who knows. Falta «Mesa»'],
  ['Go to the max', 'Go to the max'],
  ['constructor', 'constructor'],
])('%s becomes %s', (english, own) => {
  expect(reword(english)).toBe(own);
});

describe.each(['ja', 'ru'] as const)('in %s, no English is left in', async (locale) => {
  const language = await loadLanguage(locale);
  const expectTranslated = (messages: (string | undefined)[], atLeast: number) => {
    const all = messages.filter((message) => message !== undefined);
    expect(all.length).toBeGreaterThanOrEqual(atLeast);
    const withEnglish = (text: string) => /\b[a-z]{3,}\b/.test(text.replace(/true|false/g, ''));
    expect(all.map(language.label).filter(withEnglish)).toEqual([]);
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

  test('the refusals that the server puts together from parts', () => {
    expectTranslated(
      [
        'The game back end at 10.0.0.1 did not answer within 5000 ms. Nothing was done.',
        '1 of 3 aggregators confirmed the pause: A could not be reached (ECONNREFUSED); B answered 503',
        'Undo would overwrite a later change: limit 1 exists again; back operator 2 was changed since (Name); table 3 was removed since, and 4 more. Undo that first.',
        'There is already a Default EUR limit of Fjord on Riga (101), and 2 more of these limits exist',
        'Limits cannot be copied between games: Riga (101) plays roulette, but Malta (102) plays poker',
        'Nothing was imported, because 2 rows are invalid. Line 3: EUR Default is already on line 2',
        'Line 2: A new currency needs a rate (and 3 more)',
        `Line 2: "#N/A" is a spreadsheet's error value. Line 3: "#NV" is a spreadsheet's error value (and 2 more)`,
        `Amount "#N/A" is a spreadsheet's error value`,
        'Table max "5.000" could mean 5 or 5000. Write 5 or 5000. Table min "$1" is not in EUR',
        'Its rate of 2019-03-01 is older than the stored one of 2020-05-01',
      ],
      7,
    );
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

  test('what the server says of a grant', () => {
    expectTranslated(
      [
        '0.001 has more decimals than EUR has (2)',
        'Provider Games has no Wazdan games with Table ID 5',
        'Provider Games has several Tom Horn games with Table ID 5',
        'The Wazdan settings of Fjord lack: Secret',
        'UID "٤١٧" has digits other than 0 to 9. Type it anew',
        'Refused: The campaign was refused: 405',
        'It may or may not have arrived, so settle it and do not send it again: 10.0.0.1 dropped the connection',
        'An earlier try may have arrived. The last one failed: 10.0.0.1 answered 400',
        'Stored, and delivered as soon as the provider answers. 10.0.0.1 could not be reached',
        'The cancel was not confirmed: 10.0.0.1 answered 500',
        'Wazdan refused: 405',
        'It is being sent at this moment. Try again in a few seconds.',
        "The currency must be the campaign's, EUR",
        'Besides, 2 rejected, such as row 3: There is no operator 99',
      ],
      14,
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
