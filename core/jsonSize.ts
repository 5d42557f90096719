import { defineFaults, type Fault } from './faults/fault';

/** Each ends a sentence about JSON that is valid, but cannot be taken. */
export const jsonFault = defineFaults({
  'json.tooLong': 'it has more than %{limit} entries',
  'json.tooDeep': 'it is nested more than %{limit} levels deep',
  'json.tooLarge': 'it has more than %{limit} objects and lists',
  'json.reserved': 'the key "__proto__" is reserved',
  'json.keyTwice': 'the key %{name} is given twice',
  'json.losesDigits': 'the number %{digits} would lose digits; put it in quotes',
});

export const MAX_NESTING = 32;

/** Parsed, each takes some fifty bytes, however short its text. */
const MAX_CONTAINERS = 1_000_000;

/** The offset of the quote that closes the string at `start`, or the text's length. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let slashes = 0;
    while (text[end - 1 - slashes] === '\\') slashes++;
    if (slashes % 2 === 0) return end;
  }
  return text.length;
}

/**
 * Finds where JSON text outgrows a limit, without building anything: parsing first can take fifty
 * times the text's size. `maxEntries` holds for each list and object.
 */
export function findExcess(
  text: string,
  maxEntries = Infinity,
): { cause: Fault; offset: number } | undefined {
  const outer: number[] = [];
  let [entries, containers] = [1, 0];
  for (let offset = 0; offset < text.length; offset++) {
    const character = text[offset];
    if (character === '"') offset = endOfString(text, offset);
    else if (character === ']' || character === '}') entries = outer.pop() ?? 1;
    else if (character === ',' && ++entries > maxEntries) {
      return {
        cause: jsonFault('json.tooLong', { limit: maxEntries.toLocaleString('en') }),
        offset,
      };
    } else if (character === '[' || character === '{') {
      if (outer.push(entries) > MAX_NESTING) {
        return { cause: jsonFault('json.tooDeep', { limit: MAX_NESTING }), offset };
      }
      if (++containers > MAX_CONTAINERS) {
        const most = MAX_CONTAINERS.toLocaleString('en');
        return { cause: jsonFault('json.tooLarge', { limit: most }), offset };
      }
      entries = 1;
    }
  }
  return undefined;
}
