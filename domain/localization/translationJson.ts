import { fileFault } from '../../core/faults/files';
import { FileError } from '../../core/files/FileError';
import { findSyntaxError, refuseLargeJson } from '../../core/files/jsonSyntax';
import { MAX_NESTING, tryParseJson } from '../../core/json';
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
export function readTranslationJson(content: string): Entry[] {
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
