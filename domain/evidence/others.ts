import { parseKeepingDigits, writeJson } from '../../core/json';
import { asText, isKey, isPlainObject, type Values } from '../../core/values';
import { plainKey } from '../players/blanking';
import { ERASED } from '../players/wire';
import { OTHER_PLAYER, SECRET } from './wire';
import { blankEscaped, isFigure, wordBlanker } from './words';

/** What is known of someone at a table. */
export interface Person {
  operatorId: number | null;
  /** Their UID and user keys. */
  ids: (string | null)[];
  names?: string[];
  transactionIds?: (string | null)[];
}

const ID_KEY = /^(?:uid|userkey|(?:player|user|customer)(?:id|key)?)$/;
const NAME_KEY = /^(?:id|name|(?:player|user|nick)name)$/;
const LIST_KEY = /(?:players|users|uids|winners|(?:player|user)ids)$/;
const MENTION = /(?<![\p{L}\p{N}._\]])@(\S+)/gu;

const given = (texts: (string | null)[] = []) =>
  texts.filter((text): text is string => Boolean(text));

function parsed(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? parseKeepingDigits(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Takes the `others` out of what belongs to the `kept`. `spared` texts stay, such as the round's id. */
export function othersBlanker(kept: Person[], others: Person[], spared: string[] = []) {
  const wordsOf = ({ ids, names = [], transactionIds = [] }: Person) =>
    given([...ids, ...names, ...transactionIds]);
  const [keptIds, otherIds] = [kept, others].map(
    (people) => new Set(people.flatMap(({ ids }) => given(ids))),
  );
  const otherSeats = new Set(
    others.flatMap(({ operatorId, ids }) => ids.map((id) => `${operatorId} ${id}`)),
  );
  const [keptNames, otherNames] = [kept, others].map((people) =>
    people.flatMap(({ names }) => given(names)),
  );
  const words = wordBlanker(OTHER_PLAYER);
  for (const text of others.flatMap(wordsOf)) if (!/^[ -~]$/.test(text)) words.add({ text });
  for (const text of [...kept.flatMap(wordsOf), ...spared, ERASED, SECRET])
    words.add({ text, spared: true });

  const isKept = (id: unknown) => keptIds?.has(asText(id)) ?? false;
  const isOther = (id: unknown) => !isKept(id) && (otherIds?.has(asText(id)) ?? false);
  /** The longest of the names that the text begins with. */
  const nameAt = (text: string, names: string[] = []) =>
    Math.max(
      0,
      ...names.flatMap((name) =>
        text.startsWith(name) && !/^[\p{L}\p{N}]/u.test(text.slice(name.length)) ? name.length : [],
      ),
    );

  function blankText(text: string, gently = false) {
    const blankWords = (part: string) => words.blank(part, { gently });
    const unmentioned = blankWords(text).replace(MENTION, (mention, _, at: number, whole: string) =>
      nameAt(whole.slice(at + 1), [OTHER_PLAYER, ...(keptNames ?? []), ...(keptIds ?? [])]) > 0
        ? mention
        : `@${OTHER_PLAYER}`,
    );
    return blankEscaped(unmentioned, OTHER_PLAYER, blankWords);
  }

  const under = (keys: RegExp, record: unknown) =>
    Object.entries(isPlainObject(record) ? record : {}).flatMap(([key, id]) =>
      keys.test(plainKey(key)) && isKey(id) ? String(id) : [],
    );
  const isOfKept = (record: unknown) =>
    [...under(ID_KEY, record), ...under(NAME_KEY, record)].some(isKept);

  function isOfOther(record: Values) {
    const ids = under(ID_KEY, record);
    if (ids.some((id) => otherSeats.has(`${asText(record.operatorId)} ${id}`))) return true;
    return !isOfKept(record) && ids.some(isOther);
  }

  function blankList(list: unknown[], key: string) {
    // A list of several players may also have some of whom nothing else is known.
    const isOfPlayers =
      LIST_KEY.test(plainKey(key)) ||
      new Set(list.flatMap((each) => under(ID_KEY, each)[0] ?? [])).size > 1;
    const isNamed = (each: unknown, names: string[] = []) =>
      [each, ...under(NAME_KEY, each)].some((name) => names.includes(asText(name)));
    return list.map((each) => {
      const isOwn =
        isKept(each) || isOfKept(each) || (isNamed(each, keptNames) && !under(ID_KEY, each)[0]);
      const isKnown = isPlainObject(each) && under(NAME_KEY, each).some(isOther);
      return !isOwn && (isOfPlayers || isKnown) ? OTHER_PLAYER : blank(each, key);
    });
  }

  function blankRecord(record: Values) {
    if (isOfOther(record)) return OTHER_PLAYER;
    const isByPlayer = Object.keys(record).some(isKept);
    // A key is never taken for a name: a player could call themselves "amount".
    const members = Object.entries(record).map(([key, each]) =>
      !isKept(key) && (isByPlayer || isOther(key))
        ? [OTHER_PLAYER, OTHER_PLAYER]
        : [/\d/.test(key) ? words.blank(key) : key, blank(each, key)],
    );
    return Object.fromEntries(members) as Values;
  }

  function blank(value: unknown, key = ''): unknown {
    if (Array.isArray(value)) return blankList(value, key);
    if (isPlainObject(value)) return blankRecord(value);
    if (!isKey(value) || isFigure(key, String(value))) return value;
    if (isOther(value)) return OTHER_PLAYER;
    if (typeof value === 'number') return value;
    const inner = parsed(value);
    if (inner === undefined) return blankText(value);
    const next = writeJson(blank(inner, key));
    return next === writeJson(inner) ? value : next;
  }

  const ownNames = wordBlanker('');
  for (const text of keptNames ?? []) if (text !== ERASED) ownNames.add({ text });

  return {
    text: (text: string) => blankText(text),
    details: (details: unknown) => blank(details),
    /** For the chat of the kept, and answers to them: "100 on red" must not go for a player 100 called Red. */
    inChat: { details: (text: unknown) => blankText(asText(text), true) },
    /** Whether words to the whole table are only to or about someone else, or may be. */
    concernOthers: (text: string) =>
      (blankText(text) !== text && ownNames.blank(text) === text) ||
      [...text.matchAll(MENTION)].some(
        ({ index }) => nameAt(text.slice(index + 1), otherNames) > 0,
      ),
  };
}

export type OthersBlanker = ReturnType<typeof othersBlanker>;
