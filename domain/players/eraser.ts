import { isObject } from '../../core/values';
import { blanked, blankText, plainKey, type Blanking } from './blanking';
import { ERASED, type Player } from './wire';

// Decides what is personal in a text, a logged call or a stored record.

const NAME_KEYS = `firstName lastName middleName fullName givenName familyName surname nickname nick
  playerName userName displayName screenName alias email`.split(/\s+/);

/** All that stands under these goes from a player's logs. `PITBOSS_PERSONAL_KEYS` changes the list. */
export const PERSONAL_KEYS = [
  ...NAME_KEYS,
  ...`emailAddress phone phoneNumber mobile address street city zip zipCode postcode postalCode
    birthDate dateOfBirth dob birthday gender ip ipAddress clientIp playerIp userIp userAgent
    passport nationalId iban`.split(/\s+/),
];

function keysWith(changes: readonly string[]) {
  const keys = new Set(PERSONAL_KEYS.map(plainKey));
  for (const key of changes) keys[key.startsWith('-') ? 'delete' : 'add'](plainKey(key));
  return keys;
}

// Players choose their names, and one who is called "debit" or "100" must not cost the money trail.
const isMoneyKey = (key: string) =>
  /[a-z]I[dD]s?$/.test(key) ||
  /(?:^|[^a-z]|^uu?|transaction|round|game)ids?$|amount|balance|currency|status|type$/i.test(key);
/** In an address, a form or XML. */
const KEYED_VALUE = /(?<![\w-])([\w-]{1,80})[=>][^\s&;<]*/g;
const MONEY_WORD =
  /^(?:debit|credit|rollback|refund|cancel|bet|win|ok|error|success|true|false|null)$/i;

/** These scripts have no spaces, so a name in them ends anywhere. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}`;
const IN_WORD = String.raw`(?![${UNSPACED}])[\p{L}\p{M}\p{N}]`;

function anyOf(texts: string[], flags = 'giu') {
  const words = texts
    .toSorted((a, b) => b.length - a.length)
    .map((text) => {
      const plain = text.replace(/[$()*+./?[\\\]^{|}]/g, String.raw`\$&`);
      const start = new RegExp(`^${IN_WORD}`, 'u').test(text) ? `(?<!${IN_WORD})` : '';
      const end = new RegExp(`${IN_WORD}$`, 'u').test(text) ? `(?!${IN_WORD})` : '';
      return start + plain + end;
    });
  return new RegExp(words.join('|') || '(?!)', flags);
}

/** The names and their longer words, as far as they can be told from ids, amounts and wallet calls. */
function searchedNames({ playerId }: Player, names: Iterable<string>): string[] {
  const all = [...names]
    .map((name) => name.trim())
    .filter((name) => name !== playerId && !name.includes(ERASED))
    .flatMap((name) => [name, ...name.split(/\s+/).filter(({ length }) => length > 2)]);
  const isName = (name: string) =>
    name.length > 1 && name.length <= 200 && /\p{L}/u.test(name) && !MONEY_WORD.test(name);
  return [...new Set(all)].filter((name) => isName(name) && name !== playerId);
}

interface Logged {
  uid: string | null;
  userKey: string | null;
  message: string;
  details: unknown;
}

const NAMING = new Set(NAME_KEYS.map(plainKey));

export function namesInLog({ details, uid, userKey }: Logged): string[] {
  const names: string[] = [];
  function takes(key: string, value: string) {
    if (NAMING.has(key) && value !== uid && value !== userKey) names.push(value);
    return false;
  }
  blanked(details, { mark: '', takes });
  return names;
}

/** In a record about the player, these go whatever they hold. */
const OWN_MEMBERS = /^(?:playerName|firstname|lastname|nickname|city|note|phrase|blockReason)$/;
/** Anywhere, these go if they tell of the player. */
const FREE_MEMBERS = /^(?:message|text|reason|filter|error)$/;

/** `known` are the player's names, and `keyChanges` those of `PITBOSS_PERSONAL_KEYS`. */
export function eraserOf(player: Player, known: Iterable<string> = [], keyChanges: string[] = []) {
  const { operatorId, playerId } = player;
  const [names, keys] = [searchedNames(player, known), keysWith(keyChanges)];
  const spellings = names.flatMap((name) => [
    ...new Set([
      name,
      name.normalize('NFC'),
      name.normalize('NFD'),
      name
        .normalize('NFD')
        .replace(/(?<=[a-z])\p{M}+/giu, '')
        .normalize('NFC'),
      encodeURI(name.replace(/\p{Surrogate}/gu, '')),
    ]),
  ]);
  const [pattern, ownId] = [anyOf([ERASED, playerId, ...spellings]), anyOf([playerId], 'u')];
  // Seldom anything else, where a single word may be anyone's name, or none.
  const telling = anyOf(
    names.filter((name) => /[\s\d@]/.test(name)),
    'u',
  );
  /** The whole texts that have gone so far. A copy of one goes too, wherever it is. */
  const gone = new Set<string>();

  const inText = (text: string) =>
    text.replace(pattern, (found) => (found === playerId ? found : ERASED));
  const hasName = (text: string) => inText(text) !== text;
  /** For a text that nothing else ties to the player. */
  const tellsOf = (text: string) => telling.test(text) || (ownId.test(text) && hasName(text));

  function drop(text: string) {
    gone.add(text);
    return ERASED;
  }

  /** Undefined for a record that names no player. */
  function isAbout(record: Record<string, unknown>) {
    const id = record.playerId ?? record.userId ?? record.uid;
    if (typeof id !== 'string' && typeof id !== 'number') return undefined;
    return (
      `${id}` === playerId &&
      Number(record.operatorId ?? record.partnerId ?? operatorId) === operatorId
    );
  }

  /** Blanks whole values, and only texts. One in which nothing changes is given back as it is. */
  function inRecord<Value>(value: Value, isInOwn?: boolean): Value {
    if (typeof value !== 'object' || value === null) return value;
    const about = isObject(value) ? isAbout(value) : undefined;
    const isOwn = about ?? isInOwn;
    if (isOwn === false) return value;
    function goes(name: string, text: string) {
      const isOwnMember = OWN_MEMBERS.test(name);
      if (!text || text === ERASED || text === playerId) return false;
      if (!isOwnMember && !FREE_MEMBERS.test(name)) return false;
      if (isOwn) return isOwnMember || hasName(text) || (about && name === 'message');
      if (name === 'playerName') return inText(text) === ERASED;
      return tellsOf(text) || (name === 'blockReason' && gone.has(text));
    }
    const stored = Object.entries<unknown>(value as Record<string, unknown>);
    const members = stored.map(([name, member]) => {
      if (typeof member !== 'string') return [name, inRecord(member, isOwn)] as const;
      return [name, goes(name, member) ? ERASED : member] as const;
    });
    if (members.every(([, member], at) => member === stored[at]?.[1])) return value;
    return (
      Array.isArray(value) ? members.map(([, each]) => each) : Object.fromEntries(members)
    ) as Value;
  }

  function besideMoney(text: string) {
    let [done, from] = ['', 0];
    for (const { 0: value, 1: key = '', index } of text.matchAll(KEYED_VALUE)) {
      if (!isMoneyKey(key)) continue;
      done += inText(text.slice(from, index)) + value;
      from = index + value.length;
    }
    return done + inText(text.slice(from));
  }

  /** For one of the player's own entries. */
  function inLog<Entry extends Logged>(entry: Entry): Entry {
    const blanking: Blanking = {
      mark: ERASED,
      takes: (key, value) => keys.has(key) && ![playerId, entry.userKey].includes(value),
      within: (text, key) => (isMoneyKey(key) ? text : besideMoney(text)),
    };
    const [message, details] = [
      blankText(entry.message, blanking),
      blanked(entry.details, blanking),
    ];
    return message === entry.message && details === entry.details
      ? entry
      : { ...entry, message, details };
  }

  return { ...player, names, inText, hasName, tellsOf, drop, isAbout, inRecord, inLog };
}

export type Eraser = ReturnType<typeof eraserOf>;
