import { sentences } from '../../core/faults/fault';
import { fileFault } from '../../core/faults/files';
import { errorValueIn } from '../../core/files/errorValues';
import { FileError } from '../../core/files/FileError';
import { readCsv } from '../../core/files/readCsv';
import { tidyKey } from '../../core/keys';
import { contentFault } from '../faults';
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
    return cause ? fileFault('file.atLine', { line, cause }) : [];
  });
  if (causes.length === 0) return;
  const [cause, count] = [sentences(causes.slice(0, NAMED_LINES)), causes.length - NAMED_LINES];
  throw new FileError(count > 0 ? fileFault('file.andMore', { cause, count }) : cause);
}

/** One language's texts from a JSON or CSV file, told apart by content. Throws a `FileError`. */
export function readTranslations(content: string, code: string): Entry[] {
  const found = /^\s*([{[]|\/[/*])/.test(content)
    ? readTranslationJson(content)
    : readTranslationCsv(content, code);
  const entries = found.map(withTidyKey);
  if (entries.length === 0) throw new FileError(contentFault('term.none'));
  refuseErrorValues(entries);

  const lines = new Map<string, number>();
  for (const { key, line } of entries) {
    if (key === '') throw new FileError(contentFault('term.noKey'), line);
    if (lines.has(key)) {
      throw new FileError(
        contentFault('term.repeated', { name: key, line: lines.get(key) ?? 0 }),
        line,
      );
    }
    lines.set(key, line);
  }
  return entries;
}
