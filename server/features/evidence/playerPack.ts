import { may } from '../../../core/access';
import { DAY_MS, isoOf } from '../../../core/time';
import { groupedBy, pick } from '../../../core/values';
import { othersBlanker } from '../../../domain/evidence/others';
import type { SecretBlanker } from '../../../domain/evidence/secrets';
import { MAX_PACK_DAYS, MAX_PACK_ITEMS, type PackChoices } from '../../../domain/evidence/wire';
import { PART_PAGES } from '../../../domain/players/pages';
import type { ChatItem, LogEntry } from '../../../domain/players/story';
import type { Player } from '../../../domain/players/wire';
import { readEntries } from '../../../domain/rounds/findings';
import { APART_MS, inOrder, occurrencesOf } from '../../../domain/rounds/occurrences';
import { MAX_ROUND_MB } from '../../../domain/rounds/wire';
import type { Work } from '../../context';
import { forEachPaced, mapPaced } from '../../pace';
import { fieldError, Refusal } from '../../refusal';
import { existsFor } from '../logs/reading';
import { PARTS } from '../players/parts';
import { readStory } from '../players/story';
import { itemsInPeriod } from '../players/timeline';
import { eachOfRound, periodOf, tableOf } from '../rounds/round';
import { around, isPastRetention } from '../rounds/surroundings';
import { evidenceFault } from './faults';
import { cleaner, learnTokens, type Pack } from './pack';
import { parted, peopleIn, speakersAt, withNames, type Named } from './people';
import { playerSummary, type PlayerEvidence } from './playerSummary';
import { storedSecrets } from './secrets';

/** What a provider answered, and who granted it, is for staff alone. */
const GRANT = ['id', 'kind', 'reference', 'createdAt', 'delivery', 'state', 'terms'];

async function itemsOf(work: Work, player: Player, query: PackChoices) {
  const { start = '', end = '' } = periodOf(query);
  if (Date.parse(end) - Date.parse(start) > MAX_PACK_DAYS * DAY_MS)
    throw fieldError({ endDate: evidenceFault('evidence.longPeriod', { limit: MAX_PACK_DAYS }) });
  const story = await readStory(work, player);
  const parts = PARTS.filter((part) => may(work.actor, 'export', PART_PAGES[part]));
  const items = await itemsInPeriod(work, player, { start, end }, MAX_PACK_ITEMS + 1, parts);
  let room = MAX_ROUND_MB * 2 ** 20;
  await forEachPaced(items, (item) => (room -= JSON.stringify(item).length));
  if (items.length > MAX_PACK_ITEMS || room < 0) {
    const limit = MAX_PACK_ITEMS.toLocaleString('en');
    throw new Refusal(400, evidenceFault('evidence.tooLarge', { limit, size: MAX_ROUND_MB }));
  }
  return { start, end, story, parts, items: items.reverse() };
}

/** A day's messages at one table can name those who wrote there. */
async function speakersBeside(work: Work, messages: ChatItem[]) {
  const people: Named[] = [];
  for (const own of groupedBy(
    messages,
    ({ tableId, at }) => `${tableId} ${at.slice(0, 10)}`,
  ).values()) {
    const [first, last] = [own[0], own.at(-1)];
    if (!first || !last) continue;
    for (const person of await speakersAt(
      work,
      first.tableId,
      around({ startedAt: first.at, endedAt: last.at }),
    ))
      people.push(person);
  }
  return people;
}

/** The rest of each round tells who else was in it, and has the replies that came after the period. */
async function readRounds(
  work: Work,
  player: Player,
  self: Named[],
  entries: LogEntry[],
  secrets: SecretBlanker,
) {
  const rounds: PlayerEvidence['rounds'] = [];
  for (const [roundId, own] of groupedBy(entries, (entry) => entry.roundId)) {
    const span = { startedAt: own[0]?.timestamp ?? '', endedAt: own.at(-1)?.timestamp ?? '' };
    const [start, end] = around(span, APART_MS).map((ms) => isoOf(ms));
    const [ids, rest] = [new Set(own.map(({ id }) => id)), [] as LogEntry[]];
    const [keys, all] = [new Set(own.map(({ userKey }) => userKey)), [...own]];
    function sort(entry: LogEntry) {
      const { id, operatorId, uid, userKey } = entry;
      const isTheirs = uid === null ? keys.has(userKey) : uid === player.playerId;
      if (ids.has(id)) return;
      if (operatorId !== player.operatorId || !isTheirs) rest.push({ ...entry, details: null });
      else if (existsFor(work.actor, entry)) all.push(entry);
    }
    if (roundId !== null) await eachOfRound(work, roundId, { start, end }, sort);

    const others = othersBlanker([...self, ...peopleIn(all)], peopleIn(rest), [roundId ?? '']);
    const clean = cleaner(secrets, others);
    for (const { entries: ofOne } of occurrencesOf(all, tableOf)) {
      const read = readEntries(ofOne);
      const inPeriod = read.entries.filter(({ id }) => ids.has(id));
      const findings = read.findings.filter(({ entryIds }) => entryIds.some((id) => ids.has(id)));
      const cleaned = await mapPaced(inPeriod, (entry) => clean(entry, 'message', 'details'));
      rounds.push({ ...clean({ roundId, findings }), entries: cleaned });
    }
  }
  return rounds;
}

export async function playerPack(work: Work, player: Player, query: PackChoices): Promise<Pack> {
  const { start, end, story, parts, items } = await itemsOf(work, player, query);
  const entries = items
    .flatMap((item) => (item.kind === 'transaction' ? item.entry : []))
    .sort(inOrder);
  const messages = items.filter((item) => item.kind === 'chat');
  const secrets = await storedSecrets(work);
  await learnTokens(secrets, entries);

  const self = [{ ...player, ids: [player.playerId], names: story.names }];
  const isKept = ({ operatorId, playerId }: Named) =>
    operatorId === player.operatorId && playerId === player.playerId;
  const [kept, others] = parted(
    [...self, ...(await withNames(work, self)), ...(await speakersBeside(work, messages))],
    isKept,
  );
  const clean = cleaner(secrets, othersBlanker(kept, others).inChat);
  const { internal = false } = query;
  const flags = story.flags.filter(
    ({ at }) => internal && parts.includes('flags') && at >= start && at <= end,
  );
  const block = parts.includes('chat') ? story.block : null;

  return playerSummary({
    ...clean({ ...player, operatorName: story.operatorName }),
    start,
    end,
    internal,
    withoutRight: PARTS.filter((part) => !parts.includes(part)),
    pastRetention: (['logs', 'chat'] as const).filter((part) => isPastRetention(work, part, start)),
    rounds: await readRounds(work, player, kept, entries, secrets),
    messages: await mapPaced(messages, (message) => clean(message, 'message')),
    grants: await mapPaced(
      items.flatMap((item) => (item.kind === 'grant' ? { ...item.grant } : [])),
      (grant) => clean(internal ? grant : (pick(grant, GRANT) as typeof grant)),
    ),
    flags: flags.map((flag) => clean(flag, 'message', 'note')),
    block:
      block &&
      clean({ ...block, blockReason: internal ? block.blockReason : undefined }, 'blockReason'),
  });
}
