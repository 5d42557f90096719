import { expect, test } from 'vitest';
import { createI18nProvider } from './i18nProvider';
import { languageOf } from './language';
import { phrasesOf } from './phrases';

const EXTRA = {
  a: { hi: 'Hello', rows: '%{smart_count} row of %{name} |||| %{smart_count} rows of %{name}' },
};
const TEXTS = {
  ru: [
    { a: { hi: 'Привет' }, pages: { users: 'Пользователи' } },
    { words: { Name: 'Имя', Users: 'Люди' } },
  ],
};

const translatorOf = (locale) =>
  createI18nProvider(languageOf(locale, TEXTS[locale] ?? []), phrasesOf([EXTRA])).translate;

test('a translation wins, and English fills its gaps with English plurals', () => {
  const translate = translatorOf('ru');
  expect(translate('a.hi')).toBe('Привет');
  expect(translate('pages.users', { _: 'Users' })).toBe('Пользователи');
  expect(translate('pages.limits', { _: 'Limits' })).toBe('Limits');
  expect(translate('a.rows', { smart_count: 21, name: 'A' })).toBe('21 rows of A');
  expect(translatorOf('es')('a.hi')).toBe('Hello');
});

test('a label without a key of its own is translated by its words, or stays as declared', () => {
  const translate = translatorOf('ru');
  expect(translate('resources.studios.fields.name', { _: 'Name' })).toBe('Имя');
  expect(translate('resources.studios.fields.floor', { _: 'Floor' })).toBe('Floor');
});

test.each(['%{smart_count}', 'a |||| b', '$& $1 $$'])('the value %s comes out as it is', (name) => {
  expect(translatorOf('en')('a.rows', { smart_count: 1, name })).toBe(`1 row of ${name}`);
});

test('the debug locale shows keys', () => {
  expect(translatorOf('debug')('pages.users', { _: 'Users' })).toBe('pages.users');
});
