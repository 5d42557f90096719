// Logged wallet calls hold whatever the two sides sent: JSON, JSON inside text, addresses, forms and
// XML. This blanks values in all of those, and leaves every other character as it is, so that no
// amount loses a digit.

export interface Blanking {
  /** What takes the place of a value. */
  mark: string;
  /** Whether all that stands under this key goes. It gets the key in its `plainKey` form. */
  takes: (key: string, value: string) => boolean;
  /** Blanks parts of any other text. `key` is the nearest one, as it is written. */
  within?: (text: string, key: string) => string;
}

/** So that `first_name`, `FirstName` and `user[first-name]` are one key. */
export const plainKey = (key: string) =>
  key
    .replace(/^.*[[.:](?=.)/, '')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();

const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}[\]]|-?\d[\d.eE+-]*/gs;
const PAIR = /(?<![^\s?&;#])([\w.%[\]-]{1,80})=("[^"]*"|'[^']*'|[^\s&;#"']+)/g;
const ELEMENT = /<([\w.:-]{1,80})((?:\s[^<>]{0,500})?)>(<!\[CDATA\[[^\]]*\]\]>|[^<]+)(?=<\/)/g;
const HEADER = /^([\w-]{1,80}): ([^\r\n]+)/gm;

function parsed(token: string) {
  try {
    return JSON.parse(token) as string;
  } catch {
    return token.slice(1, -1);
  }
}

/** Blanks a JSON text, or one that has JSON in it. `outer` are the keys that it stands under. */
export function blankJson(json: string, blanking: Blanking, outer: string[] = []): string {
  const [keys, base] = [[...outer], outer.length];
  return json.replace(TOKEN, (token, text?: string, colon?: string) => {
    if (text && colon) keys[Math.max(keys.length - 1, base)] = parsed(text);
    else if (token === '{' || token === '[') keys.push('');
    else if (token === '}' || token === ']') keys.length = Math.max(keys.length - 1, base);
    else {
      const value = text ? parsed(text) : token;
      const blanked = blankValue(value, blanking, keys.filter(Boolean), !text);
      if (blanked !== value) return JSON.stringify(blanked);
    }
    return token;
  });
}

function blankValue(value: string, blanking: Blanking, keys: string[], isNumber = false): string {
  if (value && keys.some((key) => blanking.takes(plainKey(key), value))) return blanking.mark;
  return isNumber ? value : blankText(value, blanking, keys);
}

const decoded = (text: string) => new URLSearchParams(`v=${text}`).get('v') ?? text;

/** Blanks any text. */
export function blankText(text: string, blanking: Blanking, keys: string[] = []): string {
  const isJson = /[{[]\s*"/.test(text);
  const under = (key: string, value: string) => blankValue(value, blanking, [...keys, key]);
  const rest = (isJson ? blankJson(text, blanking, keys) : text)
    .replace(PAIR, (pair, key: string, given: string) => {
      const quote = /^["']/.exec(given)?.[0];
      const value = quote ? given.slice(1, -1) : decoded(given);
      // Each round is shorter than the last, but a long chain of them must not use up the stack.
      const blanked = keys.length < 40 ? under(decoded(key), value) : value;
      if (blanked === value) return pair;
      if (quote) return `${key}=${quote}${blanked}${quote}`;
      return `${key}=${blanked === blanking.mark ? blanked : encodeURIComponent(blanked)}`;
    })
    .replace(ELEMENT, (element, key: string, attributes: string, value: string) =>
      blanking.takes(plainKey(key), value) ? `<${key}${attributes}>${blanking.mark}` : element,
    )
    .replace(HEADER, (line, key: string, value: string) =>
      blanking.takes(plainKey(key), value) ? `${key}: ${blanking.mark}` : line,
    );
  // In a text that is all JSON, each value has had its turn under its own key.
  if (isJson && /^\s*[{[].*[}\]]\s*$/s.test(text)) return rest;
  return blanking.within?.(rest, keys.at(-1) ?? '') ?? rest;
}

/** The same for a value. One in which nothing changes is given back as it is. */
export function blanked<Value>(value: Value, blanking: Blanking): Value {
  const json = JSON.stringify(value ?? null);
  const next = blankJson(json, blanking);
  return next === json ? value : (JSON.parse(next) as Value);
}
