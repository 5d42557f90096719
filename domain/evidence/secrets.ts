import { isObject, isPlainObject } from '../../core/values';
import { blanked, plainKey, type Blanking } from '../players/blanking';
import { SECRET } from './wire';
import { blankEscaped, isFigure, wordBlanker } from './words';

const SECRET_KEY =
  /secret|token|passw|passphrase|passcode|pwd|signature|authori[sz]ation|authcode|session|cookie|credential|hmac|jwt|bearer|checksum|(?:key|sign|sig|hash|auth|salt|digest)\d*$|^(?:pass|sid|pin|otp|mac)$/;
/** These name a player or a call, and open nothing. */
const NO_SECRET = /^(?:user|player|transaction|round|game|table|x?idempotency)key$/;

const isSecretKey = (key: string) => SECRET_KEY.test(key) && !NO_SECRET.test(key);
const namesSecret = (name: unknown) =>
  typeof name === 'string' && /^[\w.-]{1,80}$/.test(name) && isSecretKey(plainKey(name));

/** A shorter one is blanked only where it stands alone, or few numbers and words would be left. */
const LONG = 8;

const SHAPES: [RegExp, string][] = [
  [/(:\/\/)[^\s/?#"'<>]+@/g, `$1${SECRET}@`],
  [/\b(Basic|Bearer) +(?![a-z]{1,12}\b(?![\w+/=.-]))[\w+/=.~-]{6,}/g, `$1 ${SECRET}`],
  [/\beyJ[\w-]{6,}\.[\w-]+\.[\w-]*/g, SECRET],
];
/** As in a sentence, or in a dump that is no JSON. */
const LABELLED =
  /(?<![\w-])([\w-]{1,80})(['"]? ?(?:=>|[:=]) ?)(?=('[^']*'|"[^"]*"|[^\s,;&'"<>)}]+))/g;
/** An element that is named by an attribute, or that holds others. */
const NAMED_ELEMENT =
  /(<[\w:]{1,80} (?:name|key)=["']([\w.-]{1,80})["'])((?:[^<>]{0,2000}\/>)|[^<>]{0,2000}>[^<]*)/g;
const OPENING = /<([\w.:-]{1,80})(?:\s[^<>]{0,500})?>(?=\s*<[^/])/g;
const BASE64 = /[\w+/-]{11,}={0,2}/g;

/** Puts the mark in place of each span that a match gives. */
function blankSpans(
  text: string,
  pattern: RegExp,
  lengthAfter: (match: RegExpExecArray) => number,
) {
  let [result, done] = ['', 0];
  for (const match of text.matchAll(pattern)) {
    const [start, length] = [
      match.index + match[0].length,
      match.index < done ? 0 : lengthAfter(match),
    ];
    if (length > 0) [result, done] = [result + text.slice(done, start) + SECRET, start + length];
  }
  return result + text.slice(done);
}

function blankShapes(given: string) {
  const shaped = SHAPES.reduce((text, [shape, mark]) => text.replace(shape, mark), given).replace(
    NAMED_ELEMENT,
    (all, start: string, name: string, rest: string) =>
      namesSecret(name)
        ? start + (rest.endsWith('/>') ? ` value="${SECRET}"/>` : `>${SECRET}`)
        : all,
  );
  const text = blankSpans(shaped, LABELLED, ([, key, , value = '']) =>
    namesSecret(key) && !value.includes(SECRET) ? value.length : 0,
  );
  return blankSpans(text, OPENING, ({ 0: tag, 1: name, index }) => {
    const end = namesSecret(name) ? text.indexOf(`</${name}>`, index) : 0;
    return (end < 0 ? text.length : end) - index - tag.length;
  });
}

const UTF8 = new TextDecoder();

function decodings(run: string) {
  const plain = run.replace(/=+$/, '').replaceAll('-', '+').replaceAll('_', '/');
  // It may begin anywhere in the run, as in a path.
  return [0, 1, 2, 3].map((skipped) => {
    const rest = plain.slice(skipped);
    const bytes = atob(rest.length % 4 === 1 ? rest.slice(0, -1) : rest);
    return UTF8.decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  });
}

/** Maps every text in a value, its keys too. */
function mapTexts<Value>(value: Value, map: (text: string) => string): Value {
  if (typeof value === 'string') return map(value) as Value;
  if (Array.isArray(value)) return value.map((each: unknown) => mapTexts(each, map)) as Value;
  if (!isPlainObject(value)) return value;
  const members = Object.entries(value).map(([key, each]) => [map(key), mapTexts(each, map)]);
  return Object.fromEntries(members) as Value;
}

/** Headers are also logged as `[name, value, …]` and as `{name, value}`. */
function blankListed(value: unknown): unknown {
  if (Array.isArray(value))
    return value.map((each, at) =>
      at % 2 === 1 && namesSecret(value[at - 1]) ? SECRET : blankListed(each),
    );
  if (!isObject(value)) return value;
  const isPair = 'value' in value && namesSecret(value.name ?? value.key);
  const members = Object.entries(value).map(([key, each]) => [key, blankListed(each)]);
  return { ...Object.fromEntries(members), ...(isPair && { value: SECRET }) };
}

/** Blanks secrets by the key that they stand under, by their shape, and by their value. */
export function secretBlanker() {
  const words = wordBlanker(SECRET);
  const long = (text: string) => words.blank(text, { onlyAnywhere: true });
  const add = (secret: string) =>
    words.add({ text: secret.trim(), anywhere: secret.trim().length >= LONG });

  const byValue = (text: string) =>
    blankEscaped(long(text), SECRET, long).replace(BASE64, (run) =>
      decodings(run).some((each) => long(each) !== each) ? SECRET : run,
    );
  const blanking: Blanking = {
    mark: SECRET,
    takes: (key, value) => isSecretKey(key) || (/^\d+$/.test(value) && long(value) === SECRET),
    within: (text, key) => (isFigure(key, text) ? text : blankShapes(words.blank(text))),
  };

  return {
    add,
    /** Notes what looks like a token under a secret's key, so that it goes wherever else it is quoted. */
    learn(value: unknown, isKnownId: (text: string) => boolean) {
      const looksRandom = (text: string) =>
        /^(?=.*\d)(?=.*[a-z])(?!\d{4}-\d\d-)\S{12,500}$/i.test(text);
      function takes(key: string, text: string) {
        if (isSecretKey(key) && looksRandom(text) && !isKnownId(text)) add(text);
        return false;
      }
      blanked(value, { mark: SECRET, takes });
    },
    /** For what Pitboss itself has stored, such as ids and names. */
    byValue: <Value>(value: Value) => mapTexts(value, byValue),
    /** For free text and logged calls. Values go first, as a key's rule could cut one in two. */
    free: <Value>(value: Value) =>
      blanked(blankListed(mapTexts(value, byValue)), blanking) as Value,
  };
}

export type SecretBlanker = ReturnType<typeof secretBlanker>;
