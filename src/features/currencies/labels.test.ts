import { expect, test } from 'vitest';
import { TRANSLATED } from '../../../domain/currencies/labels';
import es from '../../i18n/books/es';
import ja from '../../i18n/books/ja';
import ru from '../../i18n/books/ru';
import { phrasesOf, WORDS } from '../../i18n/phrases';

test('an import knows the words that an export has in each language', () => {
  const books = [es, ja, ru].map((book) => phrasesOf(book));
  for (const [english, words] of Object.entries(TRANSLATED))
    expect(books.map((book) => book[WORDS + english])).toEqual(words);
});
