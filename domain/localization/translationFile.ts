import { sentences } from '../../core/faults/fault';
import { fileFault } from '../../core/faults/files';
import { findSyntaxError, refuseLargeJson } from '../../core/files/checkJson';
import { errorValueIn } from '../../core/files/errorValues';
import { FileError } from '../../core/files/FileError';
import { readCsv } from '../../core/files/readCsv';
import { MAX_NESTING, tryParseJson } from '../../core/json';
import { tidyKey } from '../../core/keys';
import { isObject, type Values } from '../../core/values';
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

const TOKENS = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]\n]|[\w.+-]+/g;

/**
 * The texts of a flat or nested file, under dotted keys: a list's are `tips.0` and `tips.1`. It
 * walks the source rather than the parsed value, which has no line numbers and keeps only the last
 * of two equal keys.
 */
function readTranslationJson(content: string): Entry[] {
  const source = content.replace(/\r\n?/g, '\n');
  refuseLargeJson(source);
  const parsed = tryParseJson(source);
  if ('cause' in parsed) {
    const { cause, unsafe } = parsed;
    const fault = unsafe ? fileFault('file.unsafeJson', { cause }) : fileFault('file.notJson');
    throw findSyntaxError(source) ?? new FileError(fault);
  }
  if (!isObject(parsed.value)) throw new FileError(contentFault('term.notObject'), 1);

  const entries: Entry[] = [];
  /** The objects and lists that are open. A list counts its items. */
  const open: { prefix: string; items?: number }[] = [];
  let name: string | undefined;
  let line = 1;
  for (const [token] of source.matchAll(TOKENS)) {
    const holder = open.at(-1);
    if (token === '\n') line++;
    else if (token === '}' || token === ']') open.pop();
    else if (!holder) open.push({ prefix: '' });
    else if (name === undefined && holder.items === undefined) name = JSON.parse(token) as string;
    else {
      const key = `${holder.prefix}${holder.items === undefined ? name : holder.items++}`;
      if (token === '{') open.push({ prefix: `${key}.` });
      else if (token === '[') open.push({ prefix: `${key}.`, items: 0 });
      else if (token === 'null') entries.push({ line, key, text: '' });
      else if (token.startsWith('"'))
        entries.push({ line, key, text: JSON.parse(token) as string });
      else throw new FileError(contentFault('term.notText', { name: key }), line);
      name = undefined;
    }
    if (entries.length > MAX_IMPORT_ROWS) {
      const limit = MAX_IMPORT_ROWS.toLocaleString('en');
      throw new FileError(contentFault('term.tooMany', { limit }), line);
    }
  }
  return entries;
}

function nest(texts: Map<string, string>): Values {
  const root = Object.create(null) as Values;
  for (const [key, text] of texts) {
    const steps = key.split('.');
    // With `bet` a text, `bet.max` has no object to go into, and keeps its dots.
    const isBlocked =
      steps.length > MAX_NESTING ||
      steps.some((_, index) => texts.has(steps.slice(0, index).join('.')));
    const name = isBlocked ? key : (steps.pop() ?? key);
    let holder = root;
    for (const step of isBlocked ? [] : steps) {
      holder = (holder[step] ??= Object.create(null) as Values) as Values;
    }
    holder[name] = text;
  }
  return root;
}

/** Below the top, an object whose keys are 0, 1, 2… without a gap is written as the list it was. */
function asList(key: string, value: unknown): unknown {
  const isList = key && isObject(value) && Object.keys(value).every((name, at) => name === `${at}`);
  return isList ? Object.values(value) : value;
}

export const writeTranslationJson = (texts: Map<string, string>, nested = false): string =>
  `${JSON.stringify(nested ? nest(texts) : Object.fromEntries(texts), asList, 2)}\n`;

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
    const earlier = lines.get(key);
    if (earlier !== undefined) {
      throw new FileError(contentFault('term.repeated', { name: key, line: earlier }), line);
    }
    lines.set(key, line);
  }
  return entries;
}
