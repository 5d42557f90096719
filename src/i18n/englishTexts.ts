import book from './books/en';
import { phrasesOf } from './phrases';

/**
 * In a build this starts empty, and each module adds the texts whose keys it names when it loads
 * (`scripts/vite/textsWhereUsed.ts`). So look a text up when it is needed, and keep no copy.
 */
export const englishTexts = phrasesOf(book);
