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
): { cause: string; offset: number } | undefined {
  const outer: number[] = [];
  let [entries, containers] = [1, 0];
  for (let offset = 0; offset < text.length; offset++) {
    const character = text[offset];
    if (character === '"') offset = endOfString(text, offset);
    else if (character === ']' || character === '}') entries = outer.pop() ?? 1;
    else if (character === ',' && ++entries > maxEntries) {
      return { cause: `it has more than ${maxEntries.toLocaleString('en')} entries`, offset };
    } else if (character === '[' || character === '{') {
      if (outer.push(entries) > MAX_NESTING) {
        return { cause: `it is nested more than ${MAX_NESTING} levels deep`, offset };
      }
      if (++containers > MAX_CONTAINERS) {
        const most = MAX_CONTAINERS.toLocaleString('en');
        return { cause: `it has more than ${most} objects and lists`, offset };
      }
      entries = 1;
    }
  }
  return undefined;
}
