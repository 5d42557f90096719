import { expect, test } from 'vitest';
import { ENGLISH_TEMPLATES, PLACEHOLDER } from '../../core/faults/fault';
import type { Values } from '../../core/values';
import { catalog } from '../../resources/catalog';
import { entriesOf, phrasesOf } from './phrases';
import { labelsOf, otherLabels } from './testing/declared';
import { CATALOGUES, codeWithoutTexts } from './testing/source';

/** Each thing has one name. These are the other names, with the one to use. */
const REJECTED: Record<string, [other: RegExp, use: string][]> = {
  en: [
    [/delet/i, 'remove'],
    [/cancell/i, 'canceled'],
    [/\blog(ged|s)? ?in\b/i, 'sign in'],
    [/sign(ed|s)?[ -]out/i, 'log out'],
    [/\b(game|the) engine|back-?end/i, 'game back end'],
    [/croupiers?\b/i, 'dealer'],
    [/change request/i, 'request'],
    [/freespin/, 'free spins'],
    [/\bemail/i, 'e-mail'],
    [/\b(ids?|Ids?)\b/, 'ID'],
    [/(this|the) screen/i, 'page'],
    [/an administrator/i, 'Admin, or whoever runs the server'],
    [/audit log/, 'Audit Log'],
    [/\bretry/i, 'try again'],
    [/\bmend/i, 'correct'],
    [/(leave|left) blank/i, 'leave empty'],
    [/\bcolor/i, 'colour'],
    [/recognis/i, 'recognize'],
  ],
  es: [
    [/(motor|servidor) del? juego/i, 'back end del juego'],
    [/concesi[oó]n/i, 'asignación'],
    [/ID del jugador/, 'ID de jugador'],
  ],
  ja: [
    [/サインイン/, 'ログイン'],
    [/チャンネル/, 'チャネル'],
    [/アクセス権/, '権限'],
    [/秘密情報|機密/, 'シークレット'],
    [/承認リクエスト/, '承認申請'],
  ],
  ru: [
    [/игрово\S+ сервер/i, 'игровой бэкенд'],
    [/крупье/i, 'дилер'],
  ],
};

/** The specification's own words, and names that programs use. */
const KEPT = [
  'Delete',
  'Delete language?',
  'Errors occurred while deleting limits for %{count} operators',
  'Confirm login by e-mail',
  'The Email field is required to confirm login by e-mail',
  'Croupier Name',
  'Croupier interface',
  'Croupier chat',
  'Croupier and player chats',
  'Logout croupier',
  'Confirm logout croupier?',
  'Email',
  'Contact email',
  'Id',
  'Table Id Min',
  'Table Id Max',
  'General Operator Id',
  'Gen. Op. Id',
  'Long retry',
  'ids takes from 1 to %{limit} keys',
];

await Promise.all(CATALOGUES.map((file) => import(/* @vite-ignore */ file)));

const FILES = import.meta.glob<Values>(
  ['../**/texts.ts', '../**/*.{en,es,ja,ru}.ts', '!**/books/*'],
  {
    eager: true,
    import: 'default',
  },
);
const filesEnding = (ending: string) =>
  Object.entries(FILES).flatMap(([path, texts]) => (path.endsWith(ending) ? [texts] : []));

const textsIn = (locale: string): [key: string, text: string][] => [
  ...filesEnding(`.${locale}.ts`).flatMap((texts) => entriesOf(texts)),
  ...(locale === 'en'
    ? [
        ...filesEnding('/texts.ts').flatMap((texts) => entriesOf(texts)),
        ...ENGLISH_TEMPLATES,
        ...catalog.resources.flatMap(labelsOf),
        ...otherLabels(),
      ]
    : []),
];

test.each(Object.entries(REJECTED))('%s has one name for each thing', (locale, rejected) => {
  const texts = textsIn(locale);
  const found = texts.flatMap(([key, text]) => {
    const own = KEPT.includes(text) ? '' : text.replace(PLACEHOLDER, '');
    return rejected.flatMap(([other, use]) =>
      other.test(own) ? `${key}: "${text}" should say "${use}"` : [],
    );
  });
  expect(texts.length).toBeGreaterThan(1000);
  expect(found).toEqual([]);
});

/** The code builds these from parts of words, or only the audit entries of earlier releases have them. */
const BUILT =
  /^(crud\.\w+Page|broadcast\.leave\w*|chatBlock\.\w+Failed|freeSpins\.\w+Question|profile\.tokens\.\w+Hint|preview\.actions\.(action-\w+|dismiss-alert))$/;

test('every text is asked for, by its whole key or by its group and its name', () => {
  const code = codeWithoutTexts();
  const words = new Set([
    ...(code.match(/\w+/g) ?? []),
    ...(code.match(/(?<=')[\w -]+(?=')/g) ?? []),
  ]);
  const whole = new Set(code.match(/(?<=['"`])\w+(\.[\w-]+)+(?=['"`])/g));
  const groups = new Set(code.match(/(?<=[`'])[\w.]+(?=\.\$\{)/g));
  function isAskedFor(key: string) {
    const parts = key.split('.');
    return (
      whole.has(key) ||
      parts.some(
        (_, at) =>
          groups.has(parts.slice(0, at).join('.')) &&
          parts.slice(at).every((part) => words.has(part)),
      )
    );
  }
  const keys = Object.keys(phrasesOf(filesEnding('/texts.ts')));
  expect(isAskedFor('crud.unheardOf')).toBe(false);
  expect(keys.filter((key) => !isAskedFor(key) && !BUILT.test(key))).toEqual([]);
});
