import { othersBlanker, type OthersBlanker } from '../../../domain/evidence/others';
import type { SecretBlanker } from '../../../domain/evidence/secrets';
import type { PackChoices } from '../../../domain/evidence/wire';
import type { LogEntry } from '../../../domain/players/story';
import {
  AROUND_MINUTES,
  asLogged,
  type Occurrence,
  type Part,
  type RoundQuery,
  type Said,
  type Surroundings,
} from '../../../domain/rounds/wire';
import type { Work } from '../../context';
import { mapPaced } from '../../pace';
import { fieldError } from '../../refusal';
import { entriesOfRound, roundOf, unknownRound } from '../rounds/round';
import { around } from '../rounds/surroundings';
import { evidenceFault } from './faults';
import { note } from './html';
import { cleaner, learnTokens, WITHOUT_INTERNAL, withoutOthers, type Pack } from './pack';
import { parted, peopleIn, speakersAt, withNames } from './people';
import { storedSecrets } from './secrets';
import { MISSING, named, occurrence } from './sections';

type Whose = { operatorId: number | null; playerId?: string | null };

interface Narrowing {
  isKept: (whose: Whose) => boolean;
  others?: OthersBlanker;
  secrets: SecretBlanker;
  internal: boolean;
}

const TITLES: Record<keyof Surroundings, string> = {
  dealer: 'The dealer',
  commands: 'The commands',
  chat: 'The chat',
  limits: 'The limits',
};

async function narrowed(whole: Occurrence, { isKept, others, secrets, internal }: Narrowing) {
  const [clean, cleanChat] = [cleaner(secrets, others), cleaner(secrets, others?.inChat)];
  const { players: all, dealer, commands, chat, limits, ...facts } = whole;
  const part = async <Item>(given: Part<Item>, map: (item: Item) => Item | []) => ({
    ...given,
    items: (await mapPaced(given.items, map)).flat() as Item[],
  });
  const players = [];
  for (const { entries, ...player } of all.filter(isKept)) {
    const own = await mapPaced(entries, (entry) => clean(entry, 'message', 'details'));
    players.push({ ...clean(player), entries: own });
  }
  const operators = new Set(players.map(({ operatorId }) => operatorId));
  const isShown = ({ toDealer }: Said) => internal || !toDealer;
  const isFit = (each: Said) =>
    each.playerId ? isKept(each) : !others?.concernOthers(each.message);
  return {
    ...clean(facts),
    players,
    dealer: await part(dealer, (each) => clean(each)),
    commands: await part(commands, (each) =>
      clean(internal ? each : { ...each, actor: '', reason: null }, 'reason'),
    ),
    chat: await part(chat, (each) =>
      isShown(each) && isFit(each) ? cleanChat(each, 'message') : [],
    ),
    limits: await part(limits, (each) => (operators.has(each.operatorId) ? clean(each) : [])),
  } satisfies Occurrence;
}

async function everyoneAt(work: Work, entries: LogEntry[], occurrences: Occurrence[]) {
  const players = peopleIn(entries);
  const people = [players, await withNames(work, players)];
  for (const each of occurrences)
    if (each.tableId !== null) people.push(await speakersAt(work, each.tableId, around(each)));
  return people.flat();
}

export async function roundPack(work: Work, query: RoundQuery & PackChoices): Promise<Pack> {
  const { roundId, operatorId, playerId, internal = false, startDate, endDate } = query;
  if (playerId && operatorId === undefined)
    throw fieldError({ operatorId: evidenceFault('evidence.noOperator') });
  const hidden: LogEntry[] = [];
  const entries = await entriesOfRound(work, query, (entry) =>
    hidden.push({ ...entry, details: null }),
  );
  const round = await roundOf(work, roundId, entries, 'export');
  const isKept = (whose: Whose) =>
    whose.operatorId === (operatorId ?? whose.operatorId) &&
    whose.playerId === (playerId || whose.playerId) &&
    (work.actor.scope.operator?.includes(whose.operatorId ?? NaN) ?? true);
  const found = round.occurrences.filter(({ players }) => players.some(isKept));
  if (found.length === 0) throw unknownRound(roundId);

  const hasOthers = operatorId !== undefined || work.actor.scope.operator !== undefined;
  const people = hasOthers && (await everyoneAt(work, [...entries, ...hidden], found));
  const others = people ? othersBlanker(...parted(people, isKept), [roundId]) : undefined;
  const secrets = await storedSecrets(work);
  await learnTokens(secrets, entries);
  const occurrences: Occurrence[] = [];
  for (const each of found)
    occurrences.push(await narrowed(each, { isKept, others, secrets, internal }));

  const players = occurrences.flatMap((each) => each.players);
  const [first] = players;
  const operator = first && operatorId !== undefined && named(first.operatorName, operatorId);
  const whom = operator && (playerId ? `${first.playerId} of ${operator}` : `those of ${operator}`);
  const isOne = occurrences.length === 1;
  const lacking = Object.entries(TITLES).flatMap(([name, title]) =>
    [...new Set(occurrences.map((each) => each[name as keyof Surroundings].missing))].map(
      (why) => why && `${title}: ${MISSING[why]}`,
    ),
  );
  return {
    title: `Evidence for round ${secrets.byValue(roundId)}`,
    about: [
      ['Players', whom ? `Only ${whom}` : 'All'],
      ['Entries from', startDate],
      ['Entries until', endDate],
    ],
    body: [
      note(
        !isOne &&
          'This ID was used at several tables or times. They may be different rounds, and are kept apart.',
      ),
      occurrences.map((each, at) =>
        occurrence(each, isOne ? 'The round' : `Use ${at + 1} of the id`),
      ),
    ],
    leftOut: [
      whom && withoutOthers(whom),
      !internal && WITHOUT_INTERNAL,
      `Chat and commands from more than ${AROUND_MINUTES} minutes before or after the round, except a cancel that names it.`,
      round.pastRetention && `Log entries: ${MISSING.retention}`,
      ...lacking,
    ],
    files: [
      {
        name: 'entries.json',
        holds: 'The log entries',
        items: players.flatMap((each) => each.entries).map(asLogged),
      },
      {
        name: 'round.json',
        holds: 'Findings, dealer, commands, chat and limits',
        items: occurrences.map((each) => ({
          ...each,
          players: each.players.map((player) => ({ ...player, entries: undefined })),
        })),
      },
    ],
  };
}
