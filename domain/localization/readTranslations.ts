import { errorValueIn } from '../../core/files/errorValues';
import { FileError } from '../../core/files/FileError';
import { readCsv } from '../../core/files/readCsv';
import { tidyKey } from '../../core/keys';
import { readTranslationJson, type Entry } from './translationJson';

function readTranslationCsv(content: string, code: string): Entry[] {
  const { rows, faults } = readCsv(content, {
    required: ['key', code],
    optional: ['group'],
    aliases: { key: ['term'], [code]: ['text', 'translation', 'value'] },
  });
  if (faults[0]) throw new FileError(faults[0].reason, faults[0].line);
  return rows.map(({ line, cells }) => ({
    line,
    key: cells.key ?? '',
    text: cells[code] ?? '',
    group: tidyKey(cells.group ?? '') || undefined,
  }));
}

function withTidyKey(entry: Entry): Entry {
  const key = tidyKey(entry.key);
  // How accents are encoded is nothing that a person could see or mend.
  return { ...entry, key, ...(key !== entry.key.normalize() && { written: entry.key }) };
}

const NAMED_LINES = 10;

/** A failed formula is seldom alone, so one message names several. */
function refuseErrorValues(entries: Entry[]): void {
  const causes = entries.flatMap(({ line, key, group, text }) => {
    const cause = errorValueIn([key, group, text]);
    return cause ? `Line ${line}: ${cause}` : [];
  });
  const more = causes.length > NAMED_LINES ? ` (and ${causes.length - NAMED_LINES} more)` : '';
  if (causes[0]) throw new FileError(causes.slice(0, NAMED_LINES).join('. ') + more);
}

/** One language's texts from a JSON or CSV file, told apart by content. Throws a `FileError`. */
export function readTranslations(content: string, code: string): Entry[] {
  const found = /^\s*([{[]|\/[/*])/.test(content)
    ? readTranslationJson(content)
    : readTranslationCsv(content, code);
  const entries = found.map(withTidyKey);
  if (entries.length === 0) throw new FileError('The file has no terms');
  refuseErrorValues(entries);

  const lines = new Map<string, number>();
  for (const { key, line } of entries) {
    if (key === '') throw new FileError('The key is empty', line);
    if (lines.has(key)) {
      throw new FileError(`The key "${key}" is already on line ${lines.get(key)}`, line);
    }
    lines.set(key, line);
  }
  return entries;
}
