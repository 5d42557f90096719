import { formatJson, objectIn, tryParseJson } from '../../../core/json';
import { asText, isBlank, isObject, type Values } from '../../../core/values';
import { saveFile } from '../../api/download';

export const COLUMNS = ['timestamp', 'uid', 'roundId', 'message'] as const;

/** An entry's columns as text, with the entry as it came. */
export type Entry = Record<(typeof COLUMNS)[number], string> & { position: number; whole: Values };

/** A number too long for a double keeps its digits. JSON that came as text is indented too. */
export function textOf(value: unknown): string {
  if (isBlank(value)) return '';
  if (typeof value !== 'string') return formatJson(value);
  const parsed = /^\s*[[{]/.test(value) ? tryParseJson(value) : {};
  return 'value' in parsed ? formatJson(parsed.value) : value;
}

const WITHOUT_ZONE = /^\d{4}-\d\d-\d\d[T ][\d:.]+$/;

/** ISO, so that it sorts as text. An existing back end may count milliseconds, or give no zone. */
function timestampOf(given: unknown): string {
  const text = asText(given);
  const inUtc = WITHOUT_ZONE.test(text) ? `${text.replace(' ', 'T')}Z` : text;
  const date = new Date(typeof given === 'number' ? given : inUtc);
  return Number.isNaN(date.getTime()) ? text : date.toISOString();
}

const cellOf = (value: unknown) => (typeof value === 'string' ? value : textOf(value));

/** Undefined when the answer is no list. */
export function entriesOf(answer: unknown): Entry[] | undefined {
  const items = isObject(answer) ? answer.items : answer;
  if (!Array.isArray(items)) return undefined;
  return items.filter(isObject).map((whole, position) => ({
    position,
    whole,
    timestamp: timestampOf(whole.timestamp),
    uid: cellOf(whole.uid),
    roundId: cellOf(whole.roundId),
    message: cellOf(whole.message),
  }));
}

const dig = (value: unknown, path: string) =>
  path.split('.').reduce((part, name) => objectIn(part)?.[name], value);

/** The call that an entry records. Details of another shape are given whole. */
export function partsOf({ whole: { details } }: Entry): Record<string, string> {
  const first = (...paths: string[]) =>
    paths.map((path) => textOf(dig(details, `inTransaction.${path}`))).find(Boolean) ?? '';
  const call = {
    url: first('original_input.url'),
    body: first('original_input.body', 'original_input.original_request.data.softswiss'),
    response: first('original_output.original_response', 'original_output.body'),
  };
  return Object.values(call).some(Boolean) ? call : { other: textOf(details) };
}

/** Saves JSON under a name made of those words that are given. */
export function saveJson(words: (string | undefined)[], content: unknown): void {
  const name = words.filter(Boolean).map((word = '') => word.replace(/[^\p{L}\d-]+/gu, '-'));
  const file = new Blob([formatJson(content)], { type: 'application/json' });
  saveFile(`${name.join('_').slice(0, 120)}.json`, file);
}
