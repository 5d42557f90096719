import { formatJson, objectIn, tryParseJson } from '../../../core/json';
import { asText, isBlank, type Values } from '../../../core/values';
import { utcOf } from '../../api/calls/loose';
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

/** ISO, so that it sorts as text. An existing back end may count milliseconds, or give no zone. */
const timestampOf = (given: unknown) =>
  utcOf(typeof given === 'number' ? new Date(given).toJSON() : given) || asText(given);

const cellOf = (value: unknown) => (typeof value === 'string' ? value : textOf(value));

export const entriesOf = (items: Values[]): Entry[] =>
  items.map((whole, position) => ({
    position,
    whole,
    timestamp: timestampOf(whole.timestamp),
    uid: cellOf(whole.uid),
    roundId: cellOf(whole.roundId),
    message: cellOf(whole.message),
  }));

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
