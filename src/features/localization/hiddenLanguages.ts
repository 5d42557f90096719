import { asList, asText } from '../../../core/values';
import { stored } from '../../api/stored';

/** The codes of the columns that this browser leaves out of the grid. */
export const hiddenLanguages = stored('hiddenLanguages', (found) => asList(found).map(asText));

export function toggleLanguage(code: string): void {
  const hidden = hiddenLanguages.get();
  hiddenLanguages.set(
    hidden.includes(code) ? hidden.filter((other) => other !== code) : [...hidden, code],
  );
}
