import { afterAll, expect, test, vi } from 'vitest';
import { toasts } from '../api/toast';
import { shownLanguage } from './language';
import { showChosenLanguage, showWholeLanguage } from './loadLanguage';
import { chosenLocale, type Locale } from './locales';

vi.mock('./books/es', () => ({ default: [{ app: { languageFailed: 'No se pudo' } }] }));
vi.mock('./books/ja', () => Promise.reject(new Error('offline')));

// Other test files share this worker.
afterAll(() => {
  vi.doUnmock('./books/es');
  vi.doUnmock('./books/ja');
});

function choose(locale: Locale) {
  chosenLocale.set(locale);
  return showChosenLanguage();
}

test('the sign-in page loads only its part, which never replaces the whole', async () => {
  await choose('ru');
  const { phrases } = shownLanguage.get();
  expect(phrases['signIn.wrong']).toMatch(/пароль/);
  expect(Object.keys(phrases)).toContain('auth.required');
  expect(Object.keys(phrases)).not.toContain('words.Save');
  expect(Object.keys(phrases)).not.toContain('record.missing');

  await Promise.all([showChosenLanguage(), showWholeLanguage()]);
  expect(shownLanguage.get().phrases['words.Save']).toBe('Сохранить');
});

test('a download that ends late does not undo a later choice', async () => {
  await Promise.all([choose('es'), choose('en')]);
  expect(shownLanguage.get().locale).toBe('en');
});

test('a download that fails leaves the present language, and says so in it', async () => {
  await showWholeLanguage();
  await choose('es');
  await choose('ja');
  expect(shownLanguage.get().locale).toBe('es');
  expect(toasts.get()).toMatchObject([{ kind: 'error', text: 'No se pudo' }]);
});
