import { sentences, type Fault } from '../../core/faults/fault';
import { fileFault } from '../../core/faults/files';
import type { FileContent } from '../../core/files/csvLines';
import { errorValueIn } from '../../core/files/errorValues';
import { FileError } from '../../core/files/FileError';
import { readCsv } from '../../core/files/readCsv';
import { walkJsonFile } from '../../core/files/walkJsonFile';
import { limitedTo } from '../../core/jsonWalk';
import { tidyKey } from '../../core/keys';
import type { Steps } from '../../core/steps';
import { MAX_IMPORT_ROWS } from '../../core/wire';
import { contentFault } from '../faults';

export interface Entry {
  line: number;
  key: string;
  /** The key as the file has it, if that is with an invisible character or a space at an end. */
  written?: string;
  text: string;
  group?: string;
}

/** `bet.max` is in the group `bet`. */
export const groupOf = (key: string) => /^([^.\s]+)\.\S/.exec(key)?.[1];

type Take = (entry: Entry) => void;

/** Twice what a term's key may have. A longer one is refused before any work is done on it. */
const MAX_KEY_LENGTH = 1000;

/** The texts of a flat or nested file, under dotted keys: a list's are `tips.0` and `tips.1`. */
function readTranslationJson(source: string, take: Take): Steps {
  /** The objects and lists that are open. A list counts its items. */
  const open: { prefix: string; items?: number }[] = [];
  let name = '';
  function nextKey() {
    const holder = open.at(-1);
    return `${holder?.prefix}${holder?.items === undefined ? name : holder.items++}`;
  }
  return walkJsonFile(source, limitedTo(MAX_IMPORT_ROWS), {
    open(isList) {
      if (isList && !open[0]) throw new FileError(contentFault('term.notObject'), 1);
      open.push({ prefix: open[0] ? `${nextKey()}.` : '', items: isList ? 0 : undefined });
    },
    close: () => open.pop(),
    key: (key) => (name = key),
    text: (text, line) => take({ line, key: nextKey(), text }),
    literal(token, line) {
      if (token === 'null') return take({ line, key: nextKey(), text: '' });
      throw new FileError(contentFault('term.notText', { name: nextKey() }), line);
    },
  });
}

function* readTranslationCsv(content: FileContent, code: string, take: Take): Steps {
  const table = yield* readCsv(content, {
    required: ['key', code],
    optional: ['group'],
    aliases: { key: ['term'], [code]: ['text', 'translation', 'value'] },
  });
  for (const rows of table.pieces()) {
    for (const { line, cells, reason } of rows) {
      if (reason) throw new FileError(reason, line);
      const group = tidyKey(cells.group ?? '') || undefined;
      take({ line, key: cells.key ?? '', text: cells[code] ?? '', group });
    }
    yield rows.length;
  }
}

/** A failed formula is seldom alone, so one message names several. */
const NAMED_LINES = 10;

/** One language's texts from JSON, CSV or a sheet, told apart by content. Throws a `FileError`. */
export function* readTranslations(content: FileContent, code: string): Steps<Entry[]> {
  const [entries, lines] = [[] as Entry[], new Map<string, number>()];
  const failed: Fault[] = [];
  let failures = 0;

  function take(entry: Entry) {
    const { line, key: written, group, text } = entry;
    if (written.length > MAX_KEY_LENGTH) {
      const cause = fileFault('cell.tooLong', { limit: MAX_KEY_LENGTH / 2 });
      throw new FileError(fileFault('cell.unquoted', { label: 'Key', cause }), line);
    }
    const key = tidyKey(written);
    // How accents are encoded is nothing that a person could see or mend.
    const tidy =
      key === written ? entry : { ...entry, key, ...(key !== written.normalize() && { written }) };
    if (entries.push(tidy) > MAX_IMPORT_ROWS) {
      const limit = MAX_IMPORT_ROWS.toLocaleString('en');
      throw new FileError(contentFault('term.tooMany', { limit }), line);
    }
    const [cause, earlier] = [errorValueIn([key, group, text]), lines.get(key)];
    if (cause && ++failures <= NAMED_LINES) failed.push(fileFault('file.atLine', { line, cause }));
    if (failures > 0) return;
    if (key === '') throw new FileError(contentFault('term.noKey'), line);
    if (earlier !== undefined)
      throw new FileError(contentFault('term.repeated', { name: key, line: earlier }), line);
    lines.set(key, line);
  }

  yield* typeof content === 'string' && /^\s*([{[]|\/[/*])/.test(content)
    ? readTranslationJson(content, take)
    : readTranslationCsv(content, code, take);
  if (entries.length === 0) throw new FileError(contentFault('term.none'));
  if (failures === 0) return entries;
  const [cause, count] = [sentences(failed), failures - NAMED_LINES];
  throw new FileError(count > 0 ? fileFault('file.andMore', { cause, count }) : cause);
}
